import { STORIES, STORIES_WITHOUT_MURDER, type Story } from '@deerstalker/core/daily';
import { puzzleTranslator } from '@deerstalker/elements/worksheet';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { language } from '../page.js';
import type { Change } from './fields.js';
import { lesson } from './lesson.js';
import { t } from './words.js';

/** The stories by title, and the premise of the one that is chosen. */
export function storyField(change: Change): TemplateResult {
  const translatePuzzle = puzzleTranslator(language);
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${live(lesson.story === value)}>${label}</option>`;
  const options = (stories: readonly Story[]): TemplateResult[] =>
    stories.map((story) => option(story, translatePuzzle(`story.${story}`)));
  const murders = STORIES.filter((story) => !STORIES_WITHOUT_MURDER.includes(story));
  const choose = ({ target }: Event): void =>
    change({ story: (target as HTMLSelectElement).value });
  return html`<h4><label for="story">${t('story')}</label></h4>
    <select id="story" name="story" @change=${choose}>
      ${option('', t('story.none'))}
      <optgroup label=${t('story.noMurder')}>${options(STORIES_WITHOUT_MURDER)}</optgroup>
      <optgroup label=${t('story.murder')}>${options(murders)}</optgroup>
    </select>
    ${lesson.story ? html`<p>${translatePuzzle(`story.${lesson.story}`, { form: 'premise' })}</p>` : nothing}`;
}
