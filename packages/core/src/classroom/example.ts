import { CaseError, checkMarks, makeAssessedPuzzle, MISUSED } from '../deduction/index.js';
import type { Categories, CheckedMark, Mistake, SolvablePuzzle } from '../deduction/index.js';

const MOST_TRIES = 50;

/** A drill that invites a mistake, and the mark that makes it. It yields often. */
export function* makeMistakeExample(
  deck: Categories,
  { seed, mistake }: { seed: string; mistake: Mistake },
): Generator<void, { puzzle: SolvablePuzzle; fault: CheckedMark }> {
  // In the easier drills every card that is passed on is in the envelope, so they show no fault in that.
  const skill = mistake === 'pass-as-envelope' ? 'one-of-three' : (MISUSED[mistake] ?? 'pass');
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const puzzle = yield* makeAssessedPuzzle(deck, { seed: `${seed} ${tries}`, skill });
    const holds = mistake !== 'accusation-as-all';
    const faults = puzzle.cells
      .flatMap((cell) => checkMarks(puzzle, [{ ...cell, holds }]))
      .filter((each) => each.mistake === mistake);
    // One that is only unproven comes with a deal that breaks it.
    const fault = faults.find(({ verdict }) => verdict === 'unproven') ?? faults[0];
    if (fault) return { puzzle, fault };
  }
  throw new CaseError('too-hard', 'This deck gave no example of the mistake');
}
