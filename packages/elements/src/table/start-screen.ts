import { levelsOf, type BotLevel } from '@deerstalker/core/match';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { splitList, uncurl } from '../host/attributes.js';
import { button, field, select, valueOf } from '../host/controls.js';
import type { Say } from '../host/language.js';
import { choiceField } from './menu.js';
import type { Attributes } from './opening.js';
import type { BoardTypes, Presenter } from './presenter.js';
import { LONGEST_NAME, peopleIn, type Seat } from './seats.js';

/** The next game, as the start screen has it so far. */
export interface Plan {
  seats: Seat[];
  attributes: Attributes;
  code?: string;
  fault?: string;
}

export interface KeptGame {
  label: string;
  resume(): void;
  remove(): void;
}

interface StartScreen {
  presenter: Presenter<BoardTypes>;
  say: Say<string>;
  plan: Plan;
  kept: KeptGame[];
  change(plan: Partial<Plan>): void;
  deal(): void;
  openCode(): void;
  /** Given while a game is in progress. */
  goBack?: () => void;
}

function rolePicker({ presenter, say, plan, change }: StartScreen, index: number): unknown {
  const { roles } = presenter;
  if (!roles) return nothing;
  const asked = splitList(plan.attributes[roles.name]).filter((role) =>
    roles.values.includes(role),
  );
  const taken = [...new Set([...asked, ...roles.values])];
  const mine = taken[index] ?? '';
  const swapWith = (role: string): void => {
    const swapped = taken.map((each) => (each === role ? mine : each === mine ? role : each));
    const listed = swapped.slice(0, plan.seats.length).join();
    change({ attributes: { ...plan.attributes, [roles.name]: listed } });
  };
  const options = roles.values.map((role) => [role, say(role, { form: 'short' })] as const);
  return select(say('seatRole', { number: index + 1 }), options, mine, swapWith);
}

function seatRow(screen: StartScreen, seat: Seat, index: number): TemplateResult {
  const { presenter, say, plan, change } = screen;
  const number = index + 1;
  const put = (changed: Seat): void =>
    change({ seats: plan.seats.map((each) => (each === seat ? changed : each)) });
  const remove = (): void => {
    const { name = '' } = presenter.roles ?? {};
    const roles = splitList(plan.attributes[name]).filter((_, at) => at !== index);
    change({
      seats: plan.seats.filter((each) => each !== seat),
      attributes: { ...plan.attributes, [name]: roles.join() || undefined },
    });
  };
  const kinds = ['person', ...levelsOf(presenter.game)].map((kind) => [kind, say(kind)] as const);
  return html`<li class="row seat-row">
    ${select(say('seatKind', { number }), kinds, seat.level ?? 'person', (kind) =>
      put(kind === 'person' ? {} : { level: kind as BotLevel }),
    )}
    ${rolePicker(screen, index)}
    ${
      plan.seats.length > presenter.game.players.min
        ? html`<button aria-label=${say('removeSeat', { number })} @click=${remove}>×</button>`
        : nothing
    }
    ${
      seat.level
        ? nothing
        : html`<input
            aria-label=${say('seatName', { number })}
            placeholder=${peopleIn(plan.seats).length > 1 ? say('personSeat', { number }) : say('you')}
            maxlength=${LONGEST_NAME}
            .value=${live(seat.name ?? '')}
            @change=${(event: Event) => put({ name: uncurl(valueOf(event)) || undefined })}
          />`
    }
  </li>`;
}

function keptGames({ kept, say }: StartScreen): unknown {
  if (!kept.length) return nothing;
  return html`<h3>${say('keptGames')}</h3>
    ${kept.map(
      ({ label, resume, remove }) =>
        html`<div class="row" role="group" aria-label=${label}>
          <p>${label}</p>
          ${button('resume', say('resume'), resume)} ${button('remove', say('remove'), remove)}
        </div>`,
    )}`;
}

export function startScreen(screen: StartScreen): TemplateResult {
  const { presenter, say, plan, change, goBack } = screen;
  const { seats, attributes } = plan;
  const addSeat = (): void => change({ seats: [...seats, { level: presenter.usualTable.level }] });
  const lineUp = seats
    .map(({ level, name }) => name ?? say(level ?? (peopleIn(seats).length > 1 ? 'person' : 'you')))
    .join(' · ');
  return html`<p class="tagline">${say('tagline')}</p>
    ${goBack ? html`<p>${say('replacesGame')}</p>` : nothing}
    <div class="row">
      ${button('start', say('play'), screen.deal, true)}
      ${goBack ? button('back', say('backToGame'), goBack) : nothing}
    </div>
    <p class="muted">${lineUp}</p>
    ${plan.fault ? html`<p class="fault" role="alert">${plan.fault}</p>` : nothing}
    <div>
      <details>
        <summary>${say('setUp')}</summary>
        <div class="stack">
          <ol class="stack">
            ${seats.map((seat, index) => seatRow(screen, seat, index))}
          </ol>
          ${seats.length < presenter.game.players.max ? button('add-seat', say('addSeat'), addSeat) : nothing}
          ${presenter.options.map((choice) =>
            choiceField(choice, say, attributes[choice.name] ?? choice.initial, (value) =>
              change({ attributes: { ...attributes, [choice.name]: value } }),
            ),
          )}
        </div>
      </details>
      <details>
        <summary>${say('haveCode')}</summary>
        <div class="stack">
          ${field(
            say('code'),
            html`<input
              autocapitalize="off"
              spellcheck="false"
              .value=${plan.code ?? ''}
              @input=${(event: Event) => change({ code: valueOf(event) })}
            />`,
          )}
          ${button('open-code', say('open'), screen.openCode)}
        </div>
      </details>
    </div>
    ${keptGames(screen)}`;
}
