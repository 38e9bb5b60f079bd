import {
  countOf,
  dealNext,
  lackedSkill,
  type Plan,
} from '../../packages/core/src/classroom/index.js';
import { resultOf, type Progress, type Skill } from '../../packages/core/src/deduction/index.js';
import { finish, Random } from '../../packages/core/src/engine/index.js';
import { CATEGORIES } from '../../packages/core/src/games/clue/index.js';
import { actionsOf } from './simulated-pupil.js';

/** The skill that a simulated pupil is found to lack, after a plan's puzzles. */
export function diagnose(plan: Plan, seed: string, lacks?: Skill): Skill | undefined {
  const random = Random.seeded(`pupil ${seed}`);
  const done: Progress[] = [];
  while (done.length < countOf(plan))
    done.push(finish(actionsOf(finish(dealNext(CATEGORIES, plan, seed, done)), random, lacks)));
  return lackedSkill(resultOf(done));
}
