import { sameValue, type AnyMove } from '@deerstalker/core/engine';
import type { Comment, Verdict } from '@deerstalker/core/records';
import { html, nothing } from 'lit';
import { ICONS } from '../base/art/icons.js';
import { pictureButton } from '../base/controls.js';
import { actionButtons } from '../table/panels.js';
import type { Action, BoardTypes, PhaseParts, Scene } from '../table/presenter.js';
import type { UsualParts } from '../table/review.js';
import { marksInWords, questionOf, remarkOf } from './reading.js';
import type { ReviewState } from './review-state.js';

export function askingParts(
  review: ReviewState,
  scene: Scene<BoardTypes>,
  usual: UsualParts,
): PhaseParts {
  const comment = review.comment as Comment;
  const turn = usual.turn();
  return {
    ...turn,
    remark: remarkOf([
      comment.text && `${comment.text} `,
      questionOf(comment, scene),
      marksInWords(review, scene, comment),
    ]),
    helper: review.isStill
      ? nothing
      : pictureButton('skip', ICONS.next, scene.t('skipQuestion'), () => review.start('reading')),
  };
}

export function verdictParts(
  review: ReviewState,
  scene: Scene<BoardTypes>,
  { verdict, isBestShown }: { verdict: Verdict<AnyMove>; isBestShown?: boolean },
): PhaseParts {
  const { commentary, comment, kit, session, step, choice } = review;
  const { move, best, grade, basis, proof } = verdict;
  const { t } = scene;
  const describe = (each: AnyMove): string => kit.describe({ ...scene, moves: choice.moves }, each);
  const isBest = grade === 'best' || sameValue(move, best);
  const actions: (Action | false)[] = [
    {
      id: 'try-again',
      art: ICONS.again,
      label: t('tryAgain'),
      primary: !isBest,
      press: () => review.start('asking'),
    },
    !isBest && {
      id: 'show-best',
      art: ICONS.hint,
      label: t(isBestShown ? 'showOwn' : 'showBest'),
      press: () => commentary.start({ kind: 'answered', verdict, isBestShown: !isBestShown }),
    },
    step < session.stretch.to && {
      id: 'continue',
      art: ICONS.next,
      label: t('goOn'),
      primary: isBest,
      press: () => review.goTo(step + 1),
    },
  ];
  const grounds = t(basis === 'proof' ? `proof.${proof}` : `basis.${basis}`);
  const judged = html`<b class="grade" data-grade=${grade} data-basis=${basis}
      >${t(`grade.${grade}`, { form: proof })}</b
    >
    <i>${`${grounds} `}</i>`;
  const explanation = comment?.question?.answer;
  return {
    prompt: isBestShown ? t('showBest') : t('yourMove', { move: describe(move) }),
    remark: remarkOf([
      isBestShown ? html`<b>${`${t('bestMove', { move: describe(best) })} `}</b>` : judged,
      explanation || nothing,
    ]),
    helper: review.isStill
      ? nothing
      : pictureButton('skip', ICONS.close, t('close'), () => review.start('reading')),
    controls: actionButtons(
      actions.filter((action) => !!action),
      scene.explain,
    ),
  };
}
