import type { Work } from '../../engine/work.js';
import { envelopeOf, searchDeal, type Deal } from '../model/find-deal.js';
import { conflictingEntries } from '../notation/conflict.js';
import { caseOf, type Notes } from '../notation/notes.js';
import { numberCase, type Clause, type NumberedCase } from '../model/numbered-case.js';
import { clashingClauses } from '../proof/find-conflict.js';
import { solvePuzzle, type WorkedSolution } from './solve.js';

export type Assessment =
  | ({ answers: 'one' } & WorkedSolution)
  /** `clash` lists entries, counted from 1, that cannot all be true. 0 is the reader's hand. */
  | { answers: 'none'; clash: number[] }
  | { answers: 'several'; examples: [string[], string[]] };

/** A deal that fits the clauses and has another envelope than this one. */
export function dealWithOtherEnvelope(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  deal: Deal,
): Work<Deal | undefined> {
  const cells = deal.flatMap((place, card) =>
    place < numbered.players ? [] : [[card, place] as const],
  );
  return searchDeal(numbered, [{ cells, holds: false, clue: -1 }, ...clauses]);
}

/** Whether a written puzzle can be set. Throws a `CaseError` if it is too hard to tell. */
export function* assessPuzzle(notes: Notes): Work<Assessment> {
  const { caseFile, sources } = caseOf(notes);
  const numbered = numberCase(caseFile);
  const clashing = yield* clashingClauses(numbered, numbered.clauses);
  if (clashing)
    return { answers: 'none', clash: yield* conflictingEntries(numbered, sources, clashing) };
  const deal = (yield* searchDeal(numbered, numbered.clauses)) as Deal;
  const otherDeal = yield* dealWithOtherEnvelope(numbered, numbered.clauses, deal);
  if (otherDeal)
    return {
      answers: 'several',
      examples: [envelopeOf(numbered, deal), envelopeOf(numbered, otherDeal)],
    };
  return {
    answers: 'one',
    ...(yield* solvePuzzle(numbered, Object.keys(notes.categories), notes.reader)),
  };
}
