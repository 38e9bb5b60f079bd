import type { Work } from '../../engine/work.js';
import { unlessTooHard } from '../model/budget.js';
import type { CaseFile } from '../model/case-file.js';
import { essentialClauses } from '../model/find-deal.js';
import { numberCase, type Clause, type NumberedCase } from '../model/numbered-case.js';
import { clashingClauses, conflictAmong } from '../proof/find-conflict.js';

export type Consistency =
  /** `unknown`: it is too hard to tell. */
  | { verdict: 'consistent' | 'unknown' }
  /** `entries` is missing where it is too hard to tell which are at fault. */
  | { verdict: 'conflict'; entries?: number[] };

/** The entries behind some clashing clauses, none of which can be dropped, as `caseOf` numbers them. */
export function* conflictingEntries(
  numbered: NumberedCase,
  sources: readonly number[],
  clashing: readonly Clause[],
): Work<number[]> {
  const entryOf = ({ clue }: Clause): number => sources[clue] as number;
  const entriesOf = (clauses: readonly Clause[]): number[] => [...new Set(clauses.map(entryOf))];
  let entries = entriesOf(yield* essentialClauses(numbered, clashing));
  // An entry holds several clues, so a minimal set of clues may still name an entry too many.
  for (const entry of entries) {
    if (!entries.includes(entry)) continue;
    const others = new Set(entries.filter((each) => each !== entry));
    const clauses = numbered.clauses.filter((clause) => others.has(entryOf(clause)));
    const conflict = yield* conflictAmong(numbered, clauses);
    if (conflict) entries = entriesOf(conflict);
  }
  return entries;
}

/** Whether the entries of a notebook can all be true. */
export function* consistencyOf(caseFile: CaseFile, sources: readonly number[]): Work<Consistency> {
  const numbered = numberCase(caseFile);
  function* check(): Work<Consistency> {
    const clashing = yield* clashingClauses(numbered, numbered.clauses);
    if (!clashing) return { verdict: 'consistent' };
    const entries = yield* unlessTooHard(conflictingEntries(numbered, sources, clashing));
    return { verdict: 'conflict', entries };
  }
  return (yield* unlessTooHard(check())) ?? { verdict: 'unknown' };
}
