import { scoreOf } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { card } from '../../base/card.js';
import { endingScene } from '../../base/ending.js';
import { envelopeHeading } from '../../clue-shared/notebook/index.js';
import type { PuzzleContext } from './context.js';

/** The envelope, opened. */
export function renderReveal({ t, attempt, names, role }: PuzzleContext): TemplateResult {
  const { ending = 'shown' } = attempt.progress;
  const story = html`<ul class="cards turning">
      ${attempt.puzzle.verdict.solution.map((id) => card(names.face(id)))}
    </ul>
    ${envelopeHeading}
    ${role === 'member' ? nothing : html`<p class="score">${t('points', { count: scoreOf(attempt.progress) })}</p>`}`;
  return html`<div class="reveal">
    ${endingScene({ isWon: ending !== 'shown', title: t(`banner.${ending}`), label: t('envelope'), story })}
  </div>`;
}
