import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../download.js';
import { describeError } from '../form-error.js';
import { fault } from '../page.js';
import { numberBox, textBox, tickBox, type Change } from './fields.js';
import { lesson } from './lesson.js';
import { MOST_PUZZLES, packageOfLesson } from './scorm.js';
import { t } from './words.js';

const MOODLE_ADVICE = [
  'moodle.display',
  'moodle.grade',
  'moodle.attempts',
  'moodle.mastery',
  'moodle.report',
] as const;

let problem: string | undefined;

export function forgetLmsFault(): void {
  problem = undefined;
}

export function lmsForm(change: Change, redraw: () => void): TemplateResult {
  const made = lesson.source === 'made';
  const save = async (): Promise<void> => {
    forgetLmsFault();
    try {
      download('deerstalker-scorm.zip', 'application/zip', await packageOfLesson());
    } catch (error) {
      problem = describeError(error);
    }
    redraw();
  };
  // New puzzles at each attempt are different for each pupil too.
  const ticks = [
    tickBox(change, 'rising'),
    tickBox(change, 'retake'),
    lesson.retake ? nothing : tickBox(change, 'personal'),
  ];
  return html`<p>${t('lmsNote')}</p>
    <div class="fields">
      ${textBox(change, 'title', 'courseTitle', t('usualTitle'))}
      ${made ? numberBox(change, 'puzzles', MOST_PUZZLES) : nothing}
      ${numberBox(change, 'passMark', 100)}
    </div>
    ${made ? ticks : nothing}
    <p class="actions"><button name="scorm" @click=${save}>${t('download')}</button></p>
    ${fault(problem)}
    <details>
      <summary>${t('moodle')}</summary>
      <ul>
        ${MOODLE_ADVICE.map((key) => html`<li>${t(key)}</li>`)}
      </ul>
    </details>`;
}
