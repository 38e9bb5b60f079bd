import type { SeatedGame } from '@deerstalker/core/session';
import { html, nothing } from 'lit';
import { button } from '../base/controls.js';
import { MarkPainter } from '../comments/marks.js';
import type { GameController, OpenReview } from '../table/game-controller.js';
import type { Aside, BoardTypes, PhaseParts, Scene } from '../table/presenter.js';
import type { Review, ReviewRequest, UsualParts } from '../table/review.js';
import { renderAnalysis } from './analysis.js';
import { embedForm, type EmbedChoice } from './embed-form.js';
import type { ReviewKit } from './kit.js';
import { marksOf } from './marks.js';
import { questionForm } from './question-form.js';
import { askingParts, verdictParts } from './question.js';
import { playOnButton, readingParts } from './reading.js';
import { ReviewState } from './review-state.js';
import { namingParts, writingParts } from './writing.js';

export type { ReviewKit };

const MOST_FAULTS_SHOWN = 3;

function faultNotice(review: ReviewState, { t }: Scene<BoardTypes>): unknown {
  const faults = review.faults(t).slice(0, MOST_FAULTS_SHOWN);
  if (!faults.length) return nothing;
  const dismiss = (): void => {
    review.commentary.faults = [];
    review.controller.update();
  };
  return html`<div class="notice faults">
    <div role="alert" part="error">${faults.map((fault) => html`<p>${fault}</p>`)}</div>
    ${button('dismiss', t('close'), dismiss)}
  </div>`;
}

function partsOf(review: ReviewState, scene: Scene<BoardTypes>, usual: UsualParts): PhaseParts {
  const { activity } = review.commentary;
  switch (activity.kind) {
    case 'reading':
      return readingParts(review, scene, usual);
    case 'asking':
      return askingParts(review, scene, usual);
    case 'answered':
      return verdictParts(review, scene, activity);
    case 'writing':
      return writingParts(review, scene, activity);
    case 'naming':
      return namingParts(review, scene, usual);
  }
}

function openReview(
  kit: ReviewKit<BoardTypes>,
  controller: GameController<BoardTypes>,
  seated: SeatedGame<BoardTypes>,
  request: ReviewRequest,
): Review<BoardTypes> {
  const review = new ReviewState(controller, kit, seated, request);
  const { session, commentary, isFixed } = review;
  const painter = new MarkPainter(controller.host.element);
  const embedding: EmbedChoice = { extent: 'position', form: 'html' };
  const analysis: Aside<BoardTypes> = {
    label: 'analysis',
    render: (scene) => renderAnalysis(review, scene),
  };
  return {
    session,
    isFixed,
    get current() {
      return review.current;
    },
    get aside() {
      // The analysis knows how the game went on, which would give away an answer or a secret.
      const isKept = isFixed || review.isAtChoice || controller.isDiagram;
      return isKept || !kit.summarise ? controller.presenter.aside : analysis;
    },
    parts(scene, usual) {
      const parts = partsOf(review, scene, usual);
      const { activity, comments, isWriting } = commentary;
      const marks = controller.panel ? [] : marksOf(review, scene);
      return {
        ...parts,
        looks: {
          commented: isWriting || comments.length > 0,
          remarked: !!parts.remark,
          writing: activity.kind === 'writing',
          'at-choice': review.isAtChoice,
          judged: activity.kind === 'answered',
          diagram: controller.isDiagram,
          still: review.isStill,
        },
        cover: [parts.cover, painter.render(marks), faultNotice(review, scene)],
      };
    },
    dialog: (scene) =>
      controller.dialog?.kind === 'embed'
        ? embedForm(review, scene, embedding)
        : questionForm(review, scene),
    tryMove: (move) => review.tryMove(move),
    playOnButton: (t) => playOnButton(review, t),
    stopWriting() {
      if (commentary.isWriting) review.start('reading');
    },
    close() {
      review.close();
      painter.dispose();
    },
  };
}

/** One game's review: with comments, questions and turning points. */
export function reviewWith(kit: ReviewKit<BoardTypes>): OpenReview<BoardTypes> {
  return (...opening) => openReview(kit, ...opening);
}
