import {
  countOf,
  dealNext,
  lackedSkill,
  type Plan,
} from '../../packages/core/src/classroom/index.js';
import { resultOf, type Progress, type Skill } from '../../packages/core/src/deduction/index.js';
import type { SolvablePuzzle } from '../../packages/core/src/deduction/index.js';
import { finish, Random } from '../../packages/core/src/engine/index.js';
import { CATEGORIES } from '../../packages/core/src/games/clue/index.js';
import { actionsOf } from './simulated-pupil.js';

/** Dealing takes most of the time, so pupils with one seed share what does not depend on their work. */
const dealt = new Map<string, SolvablePuzzle>();

function deal(plan: Plan, seed: string, done: readonly Progress[]): SolvablePuzzle {
  const key = JSON.stringify([plan, seed, done.length]);
  const puzzle = dealt.get(key) ?? finish(dealNext(CATEGORIES, plan, seed, done));
  if (plan.kind !== 'practice') dealt.set(key, puzzle);
  return puzzle;
}

/** The skill that a simulated pupil is found to lack, after a plan's puzzles. */
export function diagnose(plan: Plan, seed: string, lacks?: Skill): Skill | undefined {
  const random = Random.seeded(`pupil ${seed} ${lacks}`);
  const done: Progress[] = [];
  while (done.length < countOf(plan))
    done.push(finish(actionsOf(deal(plan, seed, done), random, lacks)));
  return lackedSkill(resultOf(done));
}
