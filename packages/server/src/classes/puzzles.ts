import { setImmediate as nextTask } from 'node:timers/promises';
import { assessNotes, CaseError, DeckError, parsePuzzleCode } from '@deerstalker/core/deduction';
import type { SolvablePuzzle } from '@deerstalker/core/deduction';
import { RecordError } from '@deerstalker/core/engine';
import { TableError } from '@deerstalker/core/online';

const MOST_KEPT = 3000;
/** In milliseconds, how long dealing runs before other requests have a turn. */
const SLICE = 2;

/** By code, the one least lately used first. */
const kept = new Map<string, SolvablePuzzle>();

export function keepPuzzle(puzzle: SolvablePuzzle): SolvablePuzzle {
  kept.delete(puzzle.code);
  kept.set(puzzle.code, puzzle);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return puzzle;
}

/** Takes the code of a puzzle that was dealt here. */
export function puzzleOf(code: string): SolvablePuzzle {
  return keepPuzzle(kept.get(code) ?? (assessNotes(parsePuzzleCode(code)) as SolvablePuzzle));
}

/** Throws what is wrong with a deck or a puzzle as a refusal. */
export function refuseBadWork(error: unknown): never {
  const isBadWork = [CaseError, DeckError, RecordError].some((kind) => error instanceof kind);
  throw isBadWork ? new TableError('bad-setup', (error as Error).message) : error;
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs a generator in slices. One runs at a time, so a class that deals at once delays a mark by one slice. */
export function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  const run = async (): Promise<Result> => {
    for (let due = 0; ;) {
      if (performance.now() > due) due = await nextTask().then(() => performance.now() + SLICE);
      const { done, value } = work.next();
      if (done) return value;
    }
  };
  const done = queue.then(run);
  queue = done.catch(() => undefined);
  return done.catch(refuseBadWork);
}
