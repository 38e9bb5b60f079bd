import { LEVELS } from '@deerstalker/elements/worksheet';
import { html, type TemplateResult } from 'lit';
import { levelName, planName } from '../classroom/names.js';
import { planForm, planOf, selectBox, USUAL_PLAN } from '../classroom/plan-form.js';
import { describeError } from '../form-error.js';
import { fault } from '../page.js';
import type { LiveContext } from './live-context.js';
import { t } from './words.js';

const choice = { ...USUAL_PLAN, level: '2' };
let isFilledIn = false;
let problem: string | undefined;

export function renderNewWork({ live, settings, send, redraw }: LiveContext): TemplateResult {
  const { kind, ...fields } = { level: choice.level, count: choice.planned, ...settings.plan };
  if (!isFilledIn && kind !== 'written')
    Object.assign(choice, fields, {
      plan: kind,
      level: `${fields.level}`,
      planned: `${fields.count}`,
    });
  isFilledIn = true;
  const change = (changes: Partial<typeof choice>): void => {
    Object.assign(choice, changes);
    problem = undefined;
    redraw();
  };
  const set = (): void => {
    try {
      const { deck, hasPictures } = settings;
      const plan = planOf(choice, Number(choice.level));
      const count = [...live.pupils.values()].filter(
        (pupil) => live.statusOf(pupil) !== 'finished',
      ).length;
      if (!count || confirm(t('replaceNote', { count })))
        void send({ type: 'setWork', deck, hasPictures, plan });
    } catch (error) {
      problem = describeError(error);
      redraw();
    }
  };
  const levels = LEVELS.map((level) => [level, levelName(level)] as const);
  return html`<p role="status">${t('setNow', { plan: planName(settings.plan) })}</p>
    ${planForm(
      choice,
      change,
      selectBox('level', t('level'), levels, choice.level, (level) => change({ level })),
    )}
    <button class="quiet" name="set-work" @click=${set}>${t('setWork')}</button> ${fault(problem)}`;
}
