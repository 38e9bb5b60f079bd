import { envelopeOf, findDeal, type Deal } from '../model/find-deal.js';
import { clashIn } from '../notation/conflict.js';
import { caseOf, type Notes } from '../notation/notes.js';
import { numberCase, type Clause, type NumberedCase } from '../model/numbered-case.js';
import { solvePuzzle, type WorkedSolution } from './solve.js';

export type Assessment =
  | ({ answers: 'one' } & WorkedSolution)
  /** `clash` lists entries, counted from 1, that cannot all be true. 0 is the reader's hand. */
  | { answers: 'none'; clash: number[] }
  | { answers: 'several'; examples: [string[], string[]] };

/** A deal that fits the clauses and has another envelope than this one. */
export function rivalOf(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  deal: Deal,
): Deal | undefined {
  const cells = deal.flatMap((place, card) =>
    place < numbered.players ? [] : [[card, place] as const],
  );
  return findDeal(numbered, [{ cells, holds: false, clue: -1 }, ...clauses]);
}

/** Whether a written puzzle can be set. Throws a `CaseError` if it is too hard to tell. */
export function assessPuzzle(notes: Notes): Assessment {
  const { caseFile, sources } = caseOf(notes);
  const numbered = numberCase(caseFile);
  const deal = findDeal(numbered, numbered.clauses);
  if (!deal) return { answers: 'none', clash: clashIn(caseFile, sources) as number[] };
  const rival = rivalOf(numbered, numbered.clauses, deal);
  if (rival)
    return {
      answers: 'several',
      examples: [envelopeOf(numbered, deal), envelopeOf(numbered, rival)],
    };
  return { answers: 'one', ...solvePuzzle(caseFile, notes.reader) };
}
