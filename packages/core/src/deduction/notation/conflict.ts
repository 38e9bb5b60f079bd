import type { CaseFile } from '../model/case-file.js';
import { conflictIn } from '../model/find-deal.js';
import { numberCase } from '../model/numbered-case.js';

/** The entries that contradict each other, none of which can be dropped, as `caseOf` numbers them. */
export function conflictingEntries(
  caseFile: CaseFile,
  sources: readonly number[],
): number[] | undefined {
  const numbered = numberCase(caseFile);
  const entryOf = (clue: number): number => sources[clue] as number;
  const among = (entries: readonly number[]): number[] | undefined => {
    const clauses = numbered.clauses.filter(({ clue }) => entries.includes(entryOf(clue)));
    const found = conflictIn({ ...numbered, clauses });
    return found ? [...new Set(found.map(entryOf))] : undefined;
  };
  let conflict = among(sources);
  // An entry holds several clues, so a minimal set of clues may still name an entry too many.
  for (const entry of conflict ?? []) {
    if (conflict?.includes(entry))
      conflict = among(conflict.filter((each) => each !== entry)) ?? conflict;
  }
  return conflict;
}
