import { budget, SEARCH_LIMIT } from '../model/budget.js';
import type { CaseFile } from '../model/case-file.js';
import { envelopeOf, findDeal, meets, type Deal } from '../model/find-deal.js';
import { numberCase, type Clause } from '../model/numbered-case.js';

/**
 * How many solutions fit the first so many clues, for each of some rising counts. Each solution
 * keeps a deal that fits, and is searched for again only when a new clue breaks that deal. It yields
 * after each search, so the main thread is not blocked and each search can have its own budget.
 */
export function* solutionsLeft(
  caseFile: CaseFile,
  counts: readonly number[],
): Generator<void, number[]> {
  const numbered = numberCase(caseFile);
  const { envelopePlaces, clauses } = numbered;
  let solutions: Clause[][] = [[]];
  for (const envelopePlace of new Set(envelopePlaces)) {
    const cells = envelopePlaces.flatMap((each, card) =>
      each === envelopePlace ? [[card, each] as const] : [],
    );
    solutions = solutions.flatMap((some) =>
      cells.map((cell) => [...some, { cells: [cell], holds: true, clue: -1 }]),
    );
  }
  const left = new Map<Clause[], Deal | undefined>(solutions.map((each) => [each, undefined]));
  const sizes: number[] = [];
  let checked = 0;
  for (const count of counts) {
    const known = clauses.filter(({ clue }) => clue < count);
    const added = known.slice(checked);
    checked = known.length;
    for (const [solution, deal] of left) {
      if (deal && added.every((clause) => meets(deal, clause))) continue;
      const other = findDeal({ ...numbered, spend: budget(SEARCH_LIMIT) }, [...solution, ...known]);
      if (other) left.set(solution, other);
      else left.delete(solution);
      yield;
    }
    sizes.push(left.size);
  }
  return sizes;
}

/** The envelope of a deal that fits: the solution, where only one is left. */
export function solutionOf(caseFile: CaseFile): string[] {
  const numbered = numberCase(caseFile);
  return envelopeOf(numbered, findDeal(numbered, numbered.clauses));
}
