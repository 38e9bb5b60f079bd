import type { Work } from '../../engine/work.js';
import type { CaseFile, Fact } from '../model/case-file.js';
import { cluesOf, essentialClauses, searchDeal } from '../model/find-deal.js';
import { cellOf, numberCase, type Clause } from '../model/numbered-case.js';
import { clashingClauses } from './find-conflict.js';
import { groupsOf, spotOf, type Finding, type Known } from './groups.js';
import { proveBySupposing, propagate } from './prove.js';
import type { Explanation } from './step.js';
import { chainOf, clausesIn, writeUp } from './write-up.js';

function hardness(proof: Finding): number {
  const rules = chainOf(proof).map(({ rule }) => rule);
  return rules.includes('suppose') ? 2 : rules.includes('counting') ? 1 : 0;
}

/** `explain`, for a case file that is known to be well formed. */
export function* explainFact(caseFile: CaseFile, fact: Fact): Work<Explanation | null> {
  const numbered = numberCase(caseFile);
  const cell = cellOf(numbered, fact);
  const { card, holder, holds } = fact;
  if (yield* clashingClauses(numbered, numbered.clauses)) return null;
  if (!cell) {
    const facts = [{ card, holder, holds }];
    return holds
      ? null
      : { clues: [], steps: [{ rule: 'faceUp', facts, because: [], clues: [], about: [] }] };
  }
  const denial = [{ cells: [cell], holds: !holds, clue: -1 }];
  if (yield* searchDeal(numbered, [...numbered.clauses, ...denial])) return null;

  const goal = spotOf(cell);
  function* prove(clauses: readonly Clause[], maySuppose: boolean): Work<Finding | undefined> {
    const groups = groupsOf(numbered, clauses);
    const known: Known = [];
    yield* propagate(groups, known, goal);
    return (
      known[goal] ?? (maySuppose ? yield* proveBySupposing(groups, known, goal, holds) : undefined)
    );
  }

  const plain = yield* prove(numbered.clauses, false);
  const simplestFirst = [...(plain ? clausesIn(plain) : numbered.clauses)].sort(
    (one, other) => one.cells.length - other.cells.length,
  );
  const essential = yield* essentialClauses(numbered, simplestFirst, denial);
  const lean =
    essential.length < simplestFirst.length || !plain ? yield* prove(essential, !plain) : plain;
  // A spare clue is worth citing when it saves the reader a harder kind of step.
  const proof = (lean && (!plain || hardness(lean) <= hardness(plain)) ? lean : plain) as Finding;
  return {
    clues: cluesOf(essential),
    steps: writeUp(numbered, Object.keys(caseFile.categories), proof),
  };
}
