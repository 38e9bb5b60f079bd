import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, picture } from '../base/controls.js';
import { emblem } from '../base/art/emblem.js';
import { renderDialog } from './dialogs.js';
import { actionButtons, curtain, logBook, seatStrip } from './panels.js';
import type { BoardTypes, Scene } from './presenter.js';
import { reviewControls } from './review-controls.js';
import { peopleIn } from './seats.js';
import type { Table } from './game-controller.js';

/** The parts of the table that differ between play, waiting, the curtain, the ending and review. */
interface Moment {
  prompt: string;
  overlay?: unknown;
  controls?: unknown;
}

function momentOf(table: Table<BoardTypes>, scene: Scene<BoardTypes>, alone: boolean): Moment {
  const { presenter, sitting, review } = table;
  const { view, names, t, moves } = scene;
  if (!sitting) return { prompt: '' };
  if (review) {
    const close = (): void => table.update({ review: undefined });
    const place = t('reviewing', { step: review.step, count: review.length });
    return {
      prompt: view.outcome ? `${place}. ${presenter.ending(scene).headline}` : place,
      controls: reviewControls(review, scene, () => table.update(), alone ? undefined : close),
    };
  }
  if (view.toMove === null) {
    const { headline, story } = presenter.ending(scene);
    return {
      prompt: headline,
      overlay: html`<div
        class="overlay"
        part="ending"
        tabindex="0"
        role="group"
        aria-label=${headline}
      >
        ${story}
      </div>`,
      controls: actionButtons(
        [
          {
            id: 'play-again',
            label: t('playAgain'),
            primary: true,
            press: () => table.playAgain(sitting),
          },
          { id: 'review', label: t('review'), press: () => table.openReview(sitting) },
        ],
        scene.explain,
      ),
    };
  }
  const name = names[view.toMove] ?? '';
  if (sitting.awaited !== undefined) {
    const lift = (): void => {
      sitting.liftCurtain();
      table.update();
    };
    return { prompt: t('waiting', { name }), overlay: curtain(name, t, lift) };
  }
  if (!moves.length) {
    const usual = t(view.toMove === view.seat ? 'forced' : 'waiting', { name });
    return { prompt: presenter.meanwhile?.(scene) ?? usual };
  }
  const prompt = table.reason ?? presenter.prompt(scene);
  const overlay = presenter.overlay?.(scene);
  return {
    prompt: peopleIn(scene.seats).length > 1 ? t('yourTurn', { name, prompt }) : prompt,
    overlay: overlay && html`<div class="overlay">${overlay}</div>`,
    controls: keyed(
      `${view.step} ${!overlay}`,
      actionButtons(presenter.actions(scene), scene.explain),
    ),
  };
}

function titleBar(
  table: Table<BoardTypes>,
  scene: Scene<BoardTypes>,
  menu: unknown,
): TemplateResult {
  const { t } = scene;
  const { aside } = table;
  const opener = (kind: 'rules' | 'menu'): unknown =>
    button(kind, t(kind), () => table.show({ kind }));
  const toggle = (): void => table.update({ asideOpen: !table.asideOpen });
  const [full, short] = [t('title'), t('title', { form: 'short' })];
  const title =
    full === short
      ? full
      : html`<span class="full">${full}</span><span class="short">${short}</span>`;
  return html`<div class="bar" part="bar">
    ${picture(emblem)}
    <h2>${title}</h2>
    ${
      aside && (table.review || table.sitting?.awaited === undefined)
        ? html`<button
            part="button"
            data-action="aside"
            aria-pressed=${table.asideOpen}
            @click=${toggle}
          >
            ${t(aside.label)}${aside.hasNews?.(scene) ? html`<b class="flag">${t('new')}</b>` : nothing}
          </button>`
        : nothing
    }
    ${opener('rules')}${menu ?? opener('menu')}
  </div>`;
}

function storageNotice(table: Table<BoardTypes>, { t }: Scene<BoardTypes>): unknown {
  if (table.storage !== 'failed') return nothing;
  return html`<div class="notice row" part="notice">
    <p role="alert">${t('unsaved')}</p>
    ${button('code', t('code'), () => table.update({ storage: 'told', dialog: { kind: 'code' } }))}
    ${button('dismiss', t('close'), () => table.update({ storage: 'told' }))}
  </div>`;
}

function renderHand({ presenter }: Table<BoardTypes>, scene: Scene<BoardTypes>): unknown {
  const secrets = scene.everyView && presenter.secrets?.(scene, scene.everyView);
  if (!secrets) return presenter.hand(scene);
  return html`<ul class="secrets" tabindex="0" aria-label=${scene.t('allSecrets')}>
    ${secrets.map(([holder, held]) => html`<li><b>${holder}:</b> ${held}</li>`)}
  </ul>`;
}

/** A table that only reviews has its own button in place of the `menu`. */
export function renderTable(
  table: Table<BoardTypes>,
  scene: Scene<BoardTypes>,
  withAside: boolean,
  menu?: unknown,
): TemplateResult {
  const { presenter, sitting, dialog, aside } = table;
  const { t, view } = scene;
  const { prompt, overlay, controls } = momentOf(table, scene, !!menu);
  // Keyed by viewer, so that nothing of one person's, not even a scroll position, meets the next.
  const privately = (content: unknown): unknown => keyed(view.seat, content);
  return html`<div
      class=${!sitting && dialog?.kind === 'start' ? 'cover' : nothing}
      role="group"
      aria-label=${t('title')}
      ?inert=${!!dialog}
    >
      ${titleBar(table, scene, menu)}
      <div class="table ${table.asideOpen ? 'aside-open' : ''}" data-phase=${view.phase}>
        ${seatStrip(presenter, scene)}
        <div class="stage" part="board">
          <div ?inert=${!!overlay}>${keyed(sitting, presenter.board(scene))}</div>
          ${overlay}
          <ul class="unseen" aria-label=${t('position')}>
            ${presenter.position(scene).map((line) => html`<li>${line}</li>`)}
          </ul>
        </div>
        <div class="desk">
          <p class="prompt" part="prompt" role="status" tabindex="-1" data-rest>${prompt}</p>
          <div class="actions" part="actions" role="group" aria-label=${t('actions')}>
            ${controls}
          </div>
          ${keyed(sitting, logBook(presenter, scene, table.review ? Infinity : (sitting?.linesSeen ?? 0)))}
        </div>
        <div class="hand" part="hand">${sitting && privately(renderHand(table, scene))}</div>
        ${
          aside
            ? html`<div
                class="aside"
                part="aside"
                role="group"
                tabindex="0"
                aria-label=${t(aside.label)}
              >
                ${withAside && sitting ? privately(aside.render(scene)) : nothing}
              </div>`
            : nothing
        }
      </div>
      ${storageNotice(table, scene)}
    </div>
    ${keyed(dialog?.kind, renderDialog(table, scene))}`;
}
