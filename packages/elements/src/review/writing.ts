import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ICONS } from '../base/art/icons.js';
import { pictureButton, pictureToggle, select, valueOf } from '../base/controls.js';
import type { Activity } from '../comments/commentary.js';
import { spotPressed, type Spot } from '../comments/spots.js';
import type { BoardTypes, PhaseParts, Scene } from '../table/presenter.js';
import type { UsualParts } from '../table/review.js';
import { REVIEW_ICONS } from './icons.js';
import type { ReviewState } from './review-state.js';
import { reviewStepper } from './stepper.js';

/** In characters. */
export const LONGEST_TEXT = 1000;

type Writing = Extract<Activity, { kind: 'writing' }>;

function tools(
  review: ReviewState,
  { t }: Scene<BoardTypes>,
  { tool }: Writing,
  spotList: unknown,
): unknown {
  const { commentary, controller, comment, step } = review;
  const choose = (name: Writing['tool']): unknown =>
    pictureToggle(name, REVIEW_ICONS[name], t(name), tool === name, () =>
      commentary.start({ kind: 'writing', tool: name }),
    );
  const ask = (): void => {
    if (review.choice.moves.length < 2) return controller.update({ reason: t('noChoiceHere') });
    commentary.changeQuestion(step, {});
    controller.show({ kind: 'question' });
  };
  const clear = (): void => commentary.change(step, { lights: [], arrows: [], seat: undefined });
  return html`<div class="row tools">
    ${choose('light')}${choose('arrow')}${spotList}
    ${pictureButton('clear', REVIEW_ICONS.clear, t('clearMarks'), clear)}
    ${pictureToggle('question', REVIEW_ICONS.question, t('ask'), !!comment?.question, ask)}
    ${pictureButton('done', ICONS.done, t('doneWriting'), () => review.start('reading'), true)}
  </div>`;
}

export function writingParts(
  review: ReviewState,
  scene: Scene<BoardTypes>,
  writing: Writing,
): PhaseParts {
  const { commentary, controller, comment, kit, step } = review;
  const { t, view } = scene;
  const { tool, from } = writing;
  const spots = kit.spots(scene).filter(({ at }) => at);
  const mark = (spot?: Spot): void => {
    controller.reason = undefined;
    if (spot) commentary.mark(step, spot, view.seat === 'spectator' ? undefined : view.seat);
  };
  const press = (event: MouseEvent): void =>
    mark(spotPressed((event.target as Element).parentNode as ParentNode, spots, event));
  const options = spots.map(({ id, label }) => [id, label] as const);
  const list = select(t('chooseSpot'), [['', t('chooseSpot')], ...options], '', (id) =>
    mark(spots.find((spot) => spot.id === id)),
  );
  const instruction = from
    ? t('toEndArrow', { from: from.label })
    : t(tool === 'light' ? 'toLight' : 'toStartArrow', { step });
  /* eslint-disable lit-a11y/click-events-have-key-events -- The keyboard has the list. */
  return {
    prompt: controller.reason ?? (commentary.isUnsaved ? t('unsavedComments') : instruction),
    helper: html`<textarea
      data-first
      dir="auto"
      maxlength=${LONGEST_TEXT}
      aria-label=${t('commentOn', { step })}
      placeholder=${t('commentHere')}
      .value=${live(comment?.text ?? '')}
      @input=${(event: Event) => commentary.change(step, { text: valueOf(event) })}
    ></textarea>`,
    controls: html`<div class="review">
      ${reviewStepper(review, scene)}${tools(review, scene, writing, list)}
    </div>`,
    cover: controller.panel
      ? nothing
      : html`<div class="marking over-stage" @click=${press}></div>
          <div class="marking over-hand" @click=${press}></div>`,
  };
  /* eslint-enable lit-a11y/click-events-have-key-events */
}

/** The writer makes a move on the board, to name it as a good one. */
export function namingParts(
  review: ReviewState,
  { t }: Scene<BoardTypes>,
  usual: UsualParts,
): PhaseParts {
  const turn = usual.turn();
  const back = (): void => {
    review.start('writing');
    review.controller.show({ kind: 'question' });
  };
  return {
    ...turn,
    prompt: t('toNameMove', { prompt: turn.prompt }),
    isAdvice: true,
    helper: pictureButton('cancel', ICONS.back, t('back'), back),
  };
}
