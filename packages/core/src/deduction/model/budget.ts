import type { Work } from '../../engine/work.js';
import { CaseError } from './case-file.js';

/** Counts work, and throws a `CaseError` once the limit is passed. */
export type Spend = (work?: number) => void;

/** What all the searches of one call may do, in steps that each cost about one look at a cell. */
export const SEARCH_LIMIT = 150_000_000;

export const tooHard = (): CaseError =>
  new CaseError('too-hard', 'This case needs more work than the limit allows');

export function budget(limit: number): Spend {
  let left = limit;
  return (work = 1) => {
    if ((left -= work) < 0) throw tooHard();
  };
}

export const isTooHard = (error: unknown): boolean =>
  error instanceof CaseError && error.reason === 'too-hard';

/** The result of the work, or `undefined` if it passes its limit. */
export function* unlessTooHard<Result>(work: Work<Result>): Work<Result | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isTooHard(error)) return undefined;
    throw error;
  }
}
