import type { Plan } from '../../packages/core/src/classroom/index.js';
import { SKILLS, type Skill } from '../../packages/core/src/deduction/index.js';
import { diagnose } from '../classroom/diagnose.js';
import type { Figure } from '../figure.js';
import { DIAGNOSED_PERCENT, FALSELY_ACCUSED_PERCENT } from '../targets.js';

const PUPILS = { eachSkill: 100, able: 400 };

const PLANS: [name: string, plan: Plan][] = [
  ['the check-up', { kind: 'check-up' }],
  ['levels 1 to 5', { kind: 'rising', level: 5, count: 5 }],
  ['practice from level 3', { kind: 'practice', level: 3, count: 5 }],
];

function percentFound(plan: Plan, count: number, lacks: Skill | undefined): number {
  const found = Array.from({ length: count }, (_, pupil) => diagnose(plan, `${pupil}`, lacks));
  return (100 * found.filter((skill) => (lacks ? skill === lacks : skill)).length) / count;
}

export function* measure(): Generator<Figure> {
  for (const [name, plan] of PLANS) {
    const isCheckUp = plan.kind === 'check-up';
    const shares = SKILLS.map((skill) => percentFound(plan, PUPILS.eachSkill, skill));
    yield {
      what: `${name}: the lacked skill is named`,
      value: shares.reduce((sum, share) => sum + share) / shares.length,
      unit: '%',
      target: isCheckUp ? DIAGNOSED_PERCENT : undefined,
      detail: SKILLS.map((skill, index) => `${skill} ${shares[index]}`).join(', '),
    };
    yield {
      what: `${name}: a pupil who lacks none is accused`,
      value: percentFound(plan, PUPILS.able, undefined),
      unit: '%',
      target: isCheckUp ? FALSELY_ACCUSED_PERCENT : undefined,
    };
  }
}
