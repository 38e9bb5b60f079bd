import { movesNamed, NO_QUESTION } from '@deerstalker/core/records';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ICONS } from '../base/art/icons.js';
import { button, picture, sheet, valueOf } from '../base/controls.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import type { ReviewState } from './review-state.js';
import { LONGEST_TEXT } from './writing.js';

function goodMoves(
  review: ReviewState,
  scene: Scene<BoardTypes>,
  good: readonly string[],
): unknown {
  const { commentary, kit, choice, step } = review;
  if (!good.length) return html`<p class="muted">${scene.t('engineJudges')}</p>`;
  const item = (text: string): unknown => {
    const [move, another] = movesNamed(kit.judge, text, choice.moves);
    const name = move && !another ? kit.describe({ ...scene, ...choice }, move) : text;
    const remove = (): void =>
      commentary.changeQuestion(step, { good: good.filter((each) => each !== text) });
    return html`<li class="field">
      ${name}
      <button part="button" aria-label=${scene.t('removeMove', { move: name })} @click=${remove}>
        ${picture(ICONS.close)}
      </button>
    </li>`;
  };
  return html`<ul class="good-moves">
    ${good.map(item)}
  </ul>`;
}

export function questionForm(review: ReviewState, scene: Scene<BoardTypes>): unknown {
  const { commentary, controller, session, choice, step } = review;
  const { text, good, answer } = review.comment?.question ?? NO_QUESTION;
  const { t, names } = scene;
  const played = session.record.moves[step];
  const close = (): void => controller.show();
  const typed = (part: 'text' | 'answer') => (event: Event) =>
    commentary.changeQuestion(step, { [part]: valueOf(event) });
  const name = (): void => {
    close();
    review.start('naming');
  };
  const remove = (): void => {
    commentary.change(step, { question: undefined });
    close();
  };
  const form = html`<p class="muted">
      ${t('questionFor', { step, name: names[choice.seat as number] })}
    </p>
    <label class="labelled">
      ${t('questionText')}
      <input
        dir="auto"
        maxlength="200"
        placeholder=${t('usualQuestion')}
        .value=${live(text)}
        @input=${typed('text')}
      />
    </label>
    <div class="labelled" role="group" aria-label=${t('goodMoves')}>
      ${t('goodMoves')} ${goodMoves(review, scene, good)}
      <div class="row">
        ${button('name-move', t('nameMove'), name)}
        ${played ? button('name-played', t('namePlayed'), () => review.addGoodMove(played)) : nothing}
      </div>
    </div>
    <label class="labelled">
      ${t('explanation')}
      <textarea
        rows="3"
        dir="auto"
        maxlength=${LONGEST_TEXT}
        .value=${live(answer)}
        @input=${typed('answer')}
      ></textarea>
    </label>
    <div class="row">
      ${button('remove-question', t('removeQuestion'), remove)}
      ${button('close', t('doneWriting'), close, true)}
    </div>`;
  // Escape from a question that was only just opened leaves none.
  return sheet(t('usualQuestion'), form, text || answer || good.length ? close : remove);
}
