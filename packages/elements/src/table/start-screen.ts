import { levelsOf, type BotLevel } from '@deerstalker/core/engine';
import { peopleIn, type Seat } from '@deerstalker/core/session';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { live } from 'lit/directives/live.js';
import { normaliseText } from '../base/attributes.js';
import { ICONS } from '../base/art/icons.js';
import { button, field, onEnter, pictureButton, select, valueOf } from '../base/controls.js';
import { showInList } from '../base/scroll.js';
import type { Translate } from '../i18n/language.js';
import { readRoles } from '../base/problem.js';
import { choiceField } from '../base/menu.js';
import type { Attributes } from './create-session.js';
import type { BoardTypes, Option, Presenter } from './presenter.js';
import { LONGEST_NAME } from './seats.js';

/** The next game, as the start screen has it so far. */
export interface Plan {
  seats: Seat[];
  attributes: Attributes;
  code?: string;
  fault?: { from: 'deal' | 'code'; text: string };
}

export interface KeptGame {
  label: string;
  resume(): void;
  remove(): void;
}

interface StartScreen {
  presenter: Presenter<BoardTypes>;
  t: Translate<string>;
  plan: Plan;
  kept: KeptGame[];
  change(plan: Partial<Plan>): void;
  deal(): void;
  learn(): void;
  showRules(): void;
  openCode(): void;
  /** Given while a game is in progress. */
  goBack?: () => void;
}

/** The mode that the roles are in, or `undefined` while each seat chooses its own. */
function modeOf({ presenter: { roles }, plan }: StartScreen): string | undefined {
  const asked = plan.attributes[roles?.name ?? '']?.toLowerCase();
  return roles?.modes?.find((mode) => mode === asked || !asked);
}

/** Every role: the seats' own first, and then the free ones. */
function rolesInOrder({ presenter: { roles }, plan }: StartScreen): string[] {
  const asked = roles && !roles.modes?.includes(plan.attributes[roles.name]?.toLowerCase() ?? '');
  return roles
    ? [
        ...new Set([
          ...(asked ? readRoles(roles, plan.attributes[roles.name]) : []),
          ...roles.values,
        ]),
      ]
    : [];
}

function valuesOf(option: Option, players: number): readonly string[] {
  return option.valuesFor?.(players) ?? option.values;
}

/** Changes the seats. The list of roles stays as long as they are, and no option names a lost seat. */
function reseat(
  screen: StartScreen,
  seats: Seat[],
  roles = rolesInOrder(screen),
  mode = modeOf(screen),
): void {
  const name = screen.presenter.roles?.name ?? '';
  const attributes: Attributes = {
    ...screen.plan.attributes,
    [name]: mode || roles.slice(0, seats.length).join(),
  };
  for (const option of screen.presenter.options)
    if (option.valuesFor?.(seats.length).includes(attributes[option.name] ?? '') === false)
      attributes[option.name] = undefined;
  screen.change({ seats, attributes });
}

function rolePicker(screen: StartScreen, index: number): unknown {
  const {
    presenter: { roles },
    t,
    plan,
  } = screen;
  if (!roles || modeOf(screen)) return nothing;
  const taken = rolesInOrder(screen);
  const mine = taken[index] ?? '';
  const swapWith = (role: string): void =>
    reseat(
      screen,
      plan.seats,
      taken.map((each) => (each === role ? mine : each === mine ? role : each)),
    );
  const options = roles.values.map((role) => [role, t(role, { form: 'short' })] as const);
  return select(t('seatRole', { number: index + 1 }), options, mine, swapWith);
}

function modePicker(screen: StartScreen): unknown {
  const { name = '', modes } = screen.presenter.roles ?? {};
  if (!modes) return nothing;
  const choice = { name, values: [...modes, 'chosen'], initial: '' };
  return choiceField(choice, screen.t, modeOf(screen) ?? 'chosen', (mode) =>
    reseat(screen, screen.plan.seats, undefined, mode === 'chosen' ? '' : mode),
  );
}

function showOnceDrawn(element?: Element): void {
  if (element) requestAnimationFrame(() => showInList(element));
}

/** A fault stands by the control that caused it. */
function faultOf({ fault }: Plan, from: 'deal' | 'code'): unknown {
  return fault?.from === from
    ? html`<p class="fault" role="alert" ${ref(showOnceDrawn)}>${fault.text}</p>`
    : nothing;
}

function seatRow(screen: StartScreen, seat: Seat, index: number): TemplateResult {
  const { presenter, t, plan, change } = screen;
  const number = index + 1;
  const put = (changed: Seat): void =>
    change({ seats: plan.seats.map((each) => (each === seat ? changed : each)) });
  const remove = (): void =>
    reseat(screen, plan.seats.toSpliced(index, 1), rolesInOrder(screen).toSpliced(index, 1));
  const kinds = ['person', ...levelsOf(presenter.game)].map((kind) => [kind, t(kind)] as const);
  return html`<li class="row seat-row">
    ${select(t('seatKind', { number }), kinds, seat.level ?? 'person', (kind) =>
      put(kind === 'person' ? {} : { level: kind as BotLevel }),
    )}
    ${rolePicker(screen, index)}
    ${
      plan.seats.length > presenter.game.players.min
        ? html`<button aria-label=${t('removeSeat', { number })} @click=${remove}>×</button>`
        : nothing
    }
    ${
      seat.level
        ? nothing
        : html`<input
            aria-label=${t('seatName', { number })}
            placeholder=${peopleIn(plan.seats).length > 1 ? t('personSeat', { number }) : t('you')}
            maxlength=${LONGEST_NAME}
            .value=${live(seat.name ?? '')}
            @change=${(event: Event) => put({ name: normaliseText(valueOf(event)) || undefined })}
          />`
    }
  </li>`;
}

function optionField(
  { t, plan: { seats, attributes }, change }: StartScreen,
  option: Option,
): unknown {
  const values = valuesOf(option, seats.length);
  if (values.length < 2) return nothing;
  return choiceField({ ...option, values }, t, attributes[option.name] ?? option.initial, (value) =>
    change({ attributes: { ...attributes, [option.name]: value } }),
  );
}

function keptGames({ kept, t }: StartScreen): unknown {
  if (!kept.length) return nothing;
  return html`<h3>${t('keptGames')}</h3>
    ${kept.map(
      ({ label, resume, remove }) =>
        html`<div class="row" role="group" aria-label=${label}>
          <p>${label}</p>
          ${button('resume', t('resume'), resume)} ${button('remove', t('remove'), remove)}
        </div>`,
    )}`;
}

export function startScreen(screen: StartScreen): TemplateResult {
  const { presenter, t, plan, change, goBack } = screen;
  const { seats } = plan;
  const addSeat = (): void => reseat(screen, [...seats, { level: presenter.usualTable.level }]);
  const lineUp = seats
    .map(({ level, name }) => name ?? t(level ?? (peopleIn(seats).length > 1 ? 'person' : 'you')))
    .join(' · ');
  return html`<p class="tagline">${t('tagline')}</p>
    ${goBack ? html`<p>${t('replacesGame')}</p>` : nothing}
    <div class="ways-in">
      ${pictureButton('start', ICONS.play, t('play'), screen.deal, true)}
      ${pictureButton('guide', ICONS.learn, t('learn'), screen.learn)}
    </div>
    ${goBack ? button('back', t('backToGame'), goBack) : nothing}
    <div class="row line-up">
      <p class="muted">${lineUp}</p>
      ${pictureButton('show-rules', ICONS.rules, t('rules'), screen.showRules)}
    </div>
    ${faultOf(plan, 'deal')}
    <div>
      <details>
        <summary>${t('setUp')}</summary>
        <div class="stack">
          <ol class="stack">
            ${seats.map((seat, index) => seatRow(screen, seat, index))}
          </ol>
          ${seats.length < presenter.game.players.max ? button('add-seat', t('addSeat'), addSeat) : nothing}
          ${modePicker(screen)}${presenter.options.map((option) => optionField(screen, option))}
        </div>
      </details>
      <details>
        <summary>${t('haveCode')}</summary>
        <div class="stack">
          ${field(
            t('code'),
            html`<input
              autocapitalize="off"
              spellcheck="false"
              .value=${plan.code ?? ''}
              @input=${(event: Event) => change({ code: valueOf(event) })}
              @keydown=${onEnter(screen.openCode)}
            />`,
          )}
          ${faultOf(plan, 'code')} ${button('open-code', t('open'), screen.openCode)}
        </div>
      </details>
    </div>
    ${keptGames(screen)}`;
}
