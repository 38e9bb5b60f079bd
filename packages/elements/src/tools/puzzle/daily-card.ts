import { scoreOf } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem } from '../../base/art/emblem.js';
import { ICONS } from '../../base/art/icons.js';
import { picture } from '../../base/controls.js';
import type { Attempt } from './attempt.js';
import type { DailyView } from './daily/view.js';
import { puzzleTextOf } from './puzzle-text.js';
import { datelineOf } from './story-heading.js';

/** The daily mystery as a small card, which opens. */
export function renderDailyCard(
  language: string,
  { puzzle, progress, isBegun }: Attempt,
  daily: DailyView,
  open: () => void,
): TemplateResult {
  const puzzleText = puzzleTextOf(puzzle, language);
  const { t, story, names, caseFile } = puzzleText;
  const { current } = daily.streaks;
  const standing = [
    progress.ending && t('points', { count: scoreOf(progress) }),
    current && t('streak', { count: current }),
  ].filter(Boolean);
  const state = progress.ending ? 'ended' : isBegun ? 'begun' : 'new';
  return html`<div class="teaser" part="daily-card">
    <div class="bar" part="bar">
      ${picture(emblem)}
      <h2>${t('daily')}</h2>
      <span>${t('dailyNumber', { number: daily.day })}</span>
    </div>
    <div>
      <span class="faces"
        >${caseFile.categories.who?.map((id) => picture(names.face(id).art))}</span
      >
      <h3>${story && t(`story.${story}`)}</h3>
      <p>
        <span class="muted">${datelineOf(puzzleText, daily)}</span>
        ${standing.length ? html`<br /><b>${standing.join(' · ')}</b>` : nothing}
      </p>
      <button
        class="pictured primary"
        part="button primary-button"
        data-action="open"
        data-focus
        @click=${open}
      >
        ${picture(ICONS.review)}<span>${t(`open.${state}`)}</span>
      </button>
    </div>
  </div>`;
}
