import { MOST_PLANNED, type Plan } from '@deerstalker/core/classroom';
import { SKILLS, type Skill } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { FormError } from '../form-error.js';
import { skillMeaning, skillName } from './names.js';
import { t } from './words.js';

const KINDS = ['level', 'rising', 'practice', 'check-up', 'drills'] as const;

/** As typed. */
export interface PlanChoice {
  plan: string;
  planned: string;
  skill: string;
}

export const USUAL_PLAN: PlanChoice = { plan: 'level', planned: '5', skill: 'one-of-three' };

export function planOf({ plan, planned, skill }: PlanChoice, level: number): Plan {
  const [kind, count] = [plan as (typeof KINDS)[number], Number(planned)];
  if (kind === 'check-up') return { kind };
  if (!Number.isInteger(count) || count < 1 || count > MOST_PLANNED)
    throw new FormError(t('badPlanned', { limit: MOST_PLANNED }));
  return kind === 'drills' ? { kind, skill: skill as Skill, count } : { kind, level, count };
}

export function selectBox(
  name: string,
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label>
    ${label}
    <select
      name=${name}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}
    >
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param levelField where the page has no level of its own */
export function planForm(
  choice: PlanChoice,
  change: (changes: Partial<PlanChoice>) => void,
  levelField: unknown = nothing,
): TemplateResult {
  const kind = choice.plan as (typeof KINDS)[number];
  const kinds = KINDS.map((each) => [each, t(`plan.${each}`)] as const);
  const skills = SKILLS.map((each) => [each, skillName(each)] as const);
  const count = html`<label>
    ${t('planned')}
    <input
      type="number"
      name="planned"
      min="1"
      max=${MOST_PLANNED}
      .value=${live(choice.planned)}
      @input=${({ target }: Event) => change({ planned: (target as HTMLInputElement).value })}
    />
  </label>`;
  const topic =
    kind === 'drills'
      ? selectBox('skill', t('skill'), skills, choice.skill, (skill) => change({ skill }))
      : levelField;
  return html`<div class="fields">
      ${selectBox('plan', t('plan'), kinds, kind, (plan) => change({ plan }))}
      ${kind === 'check-up' ? nothing : [topic, count]}
    </div>
    <p>${kind === 'drills' ? skillMeaning(choice.skill as Skill) : t(`planNote.${kind}`)}</p>`;
}
