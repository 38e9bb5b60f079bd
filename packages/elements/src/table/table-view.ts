import { peopleIn } from '@deerstalker/core/session';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, picture } from '../base/controls.js';
import { emblem } from '../base/art/emblem.js';
import { renderDialog } from './dialogs.js';
import { actionButtons, curtain, renderLog, seatStrip } from './panels.js';
import type { Action, Aside, BoardTypes, Scene } from './presenter.js';
import { reviewControls } from './review-controls.js';
import type { GameController } from './game-controller.js';

/** A review draws only the log's last turns, so that a seek costs the same anywhere in a game. */
const TURNS_REVIEWED = 4;

/** The parts of the table that differ between play, waiting, the curtain, the ending and review. */
interface PhaseParts {
  prompt: string;
  overlay?: unknown;
  controls?: unknown;
}

function phasePartsOf(
  controller: GameController<BoardTypes>,
  scene: Scene<BoardTypes>,
  alone: boolean,
): PhaseParts {
  const { presenter, session, review } = controller;
  const { view, t, moves } = scene;
  if (review) {
    const close = (): void => controller.closeReview();
    const place = t('reviewing', { step: view.step, count: review.length });
    return {
      prompt: view.outcome ? `${place}. ${presenter.ending(scene).headline}` : place,
      controls: reviewControls(review, scene, alone ? undefined : close),
    };
  }
  if (!session) return { prompt: '' };
  const { seats, finalRecord: record } = session.current;
  if (view.toMove === null) {
    const { headline, story } = presenter.ending(scene);
    const actions: Action[] = [];
    if (session.rematch)
      actions.push({
        id: 'play-again',
        label: t('playAgain'),
        primary: true,
        press: () => controller.playAgain(),
      });
    if (record)
      actions.push({
        id: 'review',
        label: t('review'),
        press: () => controller.openReview({ seats, record }),
      });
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
      controls: actionButtons(actions, scene.explain),
    };
  }
  const name = String(scene.who(view.toMove).name);
  if (controller.isHandingOver) {
    const lift = (): void => void session.takeScreen();
    return { prompt: t('waiting', { name }), overlay: curtain(name, t, lift) };
  }
  if (!moves.length) {
    const usual = t(view.toMove === view.seat ? 'forced' : 'waiting', { name });
    return { prompt: presenter.meanwhile?.(scene) ?? usual };
  }
  const prompt = controller.reason ?? presenter.prompt(scene);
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
  controller: GameController<BoardTypes>,
  scene: Scene<BoardTypes>,
  menu: unknown,
): TemplateResult {
  const { t } = scene;
  const { aside } = controller;
  const opener = (kind: 'rules' | 'menu'): unknown =>
    button(kind, t(kind), () => controller.show({ kind }));
  const toggle = (): void => controller.update({ asideOpen: !controller.asideOpen });
  const [full, short] = [t('title'), t('title', { form: 'short' })];
  const title =
    full === short
      ? full
      : html`<span class="full">${full}</span><span class="short">${short}</span>`;
  return html`<div class="bar" part="bar">
    ${picture(emblem)}
    <h2>${title}</h2>
    ${
      aside && !controller.isHandingOver
        ? html`<button
            part="button"
            data-action="aside"
            aria-pressed=${controller.asideOpen}
            @click=${toggle}
          >
            ${t(aside.label)}${aside.hasNews?.(scene) ? html`<b class="flag">${t('new')}</b>` : nothing}
          </button>`
        : nothing
    }
    ${opener('rules')}${menu ?? opener('menu')}
  </div>`;
}

function storageNotice(controller: GameController<BoardTypes>, { t }: Scene<BoardTypes>): unknown {
  const { storage } = controller;
  if (!storage?.hasFailed) return nothing;
  const dismiss = (dialog?: { kind: 'code' }): void => {
    storage.dismissFailure();
    controller.show(dialog);
  };
  return html`<div class="notice row" part="notice">
    <p role="alert">${t('unsaved')}</p>
    ${button('code', t('code'), () => dismiss({ kind: 'code' }))}
    ${button('dismiss', t('close'), () => dismiss())}
  </div>`;
}

function renderHand({ presenter }: GameController<BoardTypes>, scene: Scene<BoardTypes>): unknown {
  const secrets = scene.everyView && presenter.secrets?.(scene, scene.everyView);
  if (!secrets) return presenter.hand(scene);
  return html`<ul class="secrets" tabindex="0" aria-label=${scene.t('allSecrets')}>
    ${secrets.map(([holder, held]) => html`<li><b>${holder}:</b> ${held}</li>`)}
  </ul>`;
}

/** Between two people's turns the screen is nobody's, so a mark made then would be seen by the wrong one. */
function renderAside({ isPrivate, render }: Aside<BoardTypes>, scene: Scene<BoardTypes>): unknown {
  const { view, seats, t } = scene;
  const isBetweenPeople = view.seat === 'spectator' && !view.outcome && peopleIn(seats).length > 1;
  return isPrivate && isBetweenPeople
    ? html`<p class="muted covered">${t('notesCovered')}</p>`
    : render(scene);
}

/** A table that only reviews has its own button in place of the `menu`. */
export function renderTable(
  controller: GameController<BoardTypes>,
  scene: Scene<BoardTypes>,
  withAside: boolean,
  menu?: unknown,
): TemplateResult {
  const { presenter, review, dialog, aside, linesSeen } = controller;
  const session = controller.session ?? review;
  const { t, view } = scene;
  const { prompt, overlay, controls } = phasePartsOf(controller, scene, !!menu);
  // Keyed by viewer, so that nothing of one person's, not even a scroll position, meets the next.
  const perViewer = (content: unknown): unknown => keyed(view.seat, content);
  return html`<div
      class=${!session && dialog?.kind === 'start' ? 'cover' : nothing}
      role="group"
      aria-label=${t('title')}
      ?inert=${!!dialog}
    >
      ${titleBar(controller, scene, menu)}
      <div class="table ${controller.asideOpen ? 'aside-open' : ''}" data-phase=${view.phase}>
        ${seatStrip(presenter, scene)}
        <div class="stage" part="board">
          <div ?inert=${!!overlay}>${keyed(session, presenter.board(scene))}</div>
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
          ${keyed(session, renderLog(presenter, scene, review ? { turnsShown: TURNS_REVIEWED } : { linesSeen }))}
        </div>
        <div class="hand" part="hand">${session && perViewer(renderHand(controller, scene))}</div>
        ${
          aside
            ? html`<div
                class="aside"
                part="aside"
                role="group"
                tabindex="0"
                aria-label=${t(aside.label)}
              >
                ${withAside && session ? perViewer(renderAside(aside, scene)) : nothing}
              </div>`
            : nothing
        }
      </div>
      ${storageNotice(controller, scene)}
    </div>
    ${keyed(dialog?.kind, renderDialog(controller, scene))}`;
}
