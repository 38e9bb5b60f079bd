import type { AnyMove } from '@deerstalker/core/engine';

const json = JSON.stringify;
const LONGEST_QUOTE = 200;

/** The position after `step` of the moves. */
export interface Place {
  setup: object;
  moves: readonly AnyMove[];
  step: number;
}

/** An error that already names its place. */
class Failure extends Error {}

export function failureAt({ setup, moves, step }: Place, cause: unknown): Error {
  if (cause instanceof Failure) return cause;
  const what = cause instanceof Error ? cause.message : String(cause);
  const when = step ? `after move ${step}, ${json(moves[step - 1])}` : 'at the deal';
  return new Failure(`${what}\n  ${when}\n  in the game ${json(setup)}`, { cause });
}

/** Runs `work`, and adds the place to whatever it throws. */
export function at<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw failureAt(place, error);
  }
}

export function quote(value: unknown): string {
  const text = String(json(value));
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}
