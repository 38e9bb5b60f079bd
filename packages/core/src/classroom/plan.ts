import * as v from 'valibot';
import { assessNotes, CHECK_UP, HARDEST, isSolvable } from '../deduction/index.js';
import { makeAssessedPuzzle, parsePuzzleCode, SKILLS } from '../deduction/index.js';
import type { Categories, Progress, PuzzleRequest } from '../deduction/index.js';
import type { Skill, SolvablePuzzle } from '../deduction/index.js';
import { SetupError } from '../engine/index.js';
import { nextInPractice } from './practice.js';

export const MOST_PLANNED = 20;
/** How many drills a pupil is set on one skill. */
export const DRILLS_SET = 3;

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const levelSchema = whole(HARDEST);
const count = whole(MOST_PLANNED);

export const planSchema = v.variant('kind', [
  /** `rising` goes from level 1 to `level`. `practice` starts at `level`, and follows the pupil. */
  v.strictObject({ kind: v.picklist(['level', 'rising', 'practice']), level: levelSchema, count }),
  v.strictObject({ kind: v.literal('drills'), skill: v.picklist(SKILLS), count }),
  v.strictObject({ kind: v.literal('check-up') }),
  v.strictObject({ kind: v.literal('written'), code: v.string() }),
]);

/** Which puzzles a pupil is set. */
export type Plan = v.InferOutput<typeof planSchema>;

/** What one pupil is set in place of the class's plan. */
export interface OwnPlan {
  level?: number;
  skill?: Skill;
}

export function countOf(plan: Plan): number {
  if ('count' in plan) return plan.count;
  return plan.kind === 'written' ? 1 : CHECK_UP.length;
}

export function planFor(plan: Plan, { level, skill }: OwnPlan = {}): Plan {
  if (skill) return { kind: 'drills', skill, count: DRILLS_SET };
  if (!level) return plan;
  return 'level' in plan ? { ...plan, level } : { kind: 'level', level, count: countOf(plan) };
}

export function risingLevel(top: number, count: number, index: number): number {
  return count > 1 ? 1 + Math.round((index * (top - 1)) / (count - 1)) : top;
}

type MadePlan = Exclude<Plan, { kind: 'written' }>;

function nextRequest(plan: MadePlan, done: readonly Progress[]): PuzzleRequest {
  switch (plan.kind) {
    case 'level':
      return { level: plan.level };
    case 'rising':
      return { level: risingLevel(plan.level, plan.count, done.length) };
    case 'practice':
      return nextInPractice(plan.level, done);
    case 'drills':
      return { skill: plan.skill };
    case 'check-up':
      return { recipe: CHECK_UP[done.length] };
  }
}

function writtenPuzzle(code: string): SolvablePuzzle {
  const puzzle = assessNotes(parsePuzzleCode(code));
  if (isSolvable(puzzle)) return puzzle;
  throw new SetupError('code', 'a puzzle with exactly one answer', code);
}

/** A pupil's next puzzle, after those of the plan that they have done. It yields often. */
export function* dealNext(
  deck: Categories,
  plan: Plan,
  seed: string,
  done: readonly Progress[],
): Generator<void, SolvablePuzzle> {
  if (plan.kind === 'written') return writtenPuzzle(plan.code);
  const asked = { ...nextRequest(plan, done), seed: `${seed} ${done.length + 1}` };
  return yield* makeAssessedPuzzle(deck, asked);
}

/** Throws unless the deck can give every puzzle that the plan may ask for. It yields often. */
export function* checkPlan(deck: Categories, plan: Plan): Generator<void, void> {
  if (plan.kind === 'written') return void writtenPuzzle(plan.code);
  const levelsTo = (top: number): PuzzleRequest[] =>
    Array.from({ length: top }, (_, index) => ({ level: index + 1 }));
  const requests = {
    level: () => [nextRequest(plan, [])],
    drills: () => [nextRequest(plan, [])],
    rising: () => levelsTo('level' in plan ? plan.level : HARDEST),
    practice: () => [...levelsTo(HARDEST), ...SKILLS.map((skill) => ({ skill }))],
    'check-up': () => CHECK_UP.map((recipe) => ({ recipe })),
  }[plan.kind]();
  for (const request of requests) yield* makeAssessedPuzzle(deck, { ...request, seed: 'sample' });
}
