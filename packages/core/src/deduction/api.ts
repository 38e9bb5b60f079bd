import { finish } from '../engine/work.js';
import type { CaseFile, Fact } from './model/case-file.js';
import { checkCase, checkFact } from './model/check-case.js';
import { countDeals, type Deduction } from './count/count-deals.js';
import { cluesOf } from './model/find-deal.js';
import { numberCase } from './model/numbered-case.js';
import { explainFact } from './proof/explain.js';
import { conflictAmong } from './proof/find-conflict.js';
import type { Explanation } from './proof/step.js';

/** `null`, or the indices of clues that contradict each other, none of which can be dropped. */
export function findConflict(caseFile: CaseFile): number[] | null {
  const numbered = numberCase(checkCase(caseFile));
  const conflict = finish(conflictAmong(numbered, numbered.clauses));
  return conflict ? cluesOf(conflict) : null;
}

/** The proof of a fact, or `null` unless it is certain. */
export function explain(caseFile: CaseFile, fact: Fact): Explanation | null {
  return finish(explainFact(checkCase(caseFile), checkFact(caseFile, fact)));
}

/** How many deals fit the clues, and the share of them that put each card with each holder. */
export function deduce(caseFile: CaseFile): Deduction {
  return countDeals(checkCase(caseFile));
}
