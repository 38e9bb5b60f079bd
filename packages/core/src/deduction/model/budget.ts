import { CaseError } from './case-file.js';

/** Counts work, and throws a `CaseError` once the limit is passed. */
export type Spend = (work?: number) => void;

/** What all the searches of one call may do, in steps that each cost about one look at a cell. */
export const SEARCH_LIMIT = 150_000_000;

export function budget(limit: number): Spend {
  let left = limit;
  return (work = 1) => {
    if ((left -= work) < 0)
      throw new CaseError('too-hard', 'This case needs more work than the limit allows');
  };
}

/** The result of the work, or `undefined` if it passes its limit. */
export function unlessTooHard<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof CaseError && error.reason === 'too-hard') return undefined;
    throw error;
  }
}
