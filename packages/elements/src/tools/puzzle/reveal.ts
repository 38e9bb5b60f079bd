import { scoreOf } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { card } from '../../base/card.js';
import { endingScene } from '../../base/ending.js';
import { envelopeHeading } from '../../clue-shared/notebook/index.js';
import type { PuzzleContext } from './context.js';
import { endOfStory } from './puzzle-text.js';

/** The envelope, opened. */
export function renderReveal(context: PuzzleContext): TemplateResult {
  const { t, attempt, names, role } = context;
  const { solution } = attempt.puzzle.verdict;
  const { ending = 'shown' } = attempt.progress;
  const story = html`<ul class="cards turning">
      ${solution.map((id) => card(names.face(id)))}
    </ul>
    ${endOfStory(context, solution) ?? envelopeHeading}
    ${role === 'member' ? nothing : html`<p class="score">${t('points', { count: scoreOf(attempt.progress) })}</p>`}`;
  return html`<div class="reveal">
    ${endingScene({ isWon: ending !== 'shown', title: t(`banner.${ending}`), label: t('envelope'), story })}
  </div>`;
}
