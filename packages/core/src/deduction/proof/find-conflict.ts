import type { Work } from '../../engine/work.js';
import { essentialClauses, searchDeal } from '../model/find-deal.js';
import type { Clause, NumberedCase } from '../model/numbered-case.js';
import { reasonDirectly } from './direct.js';
import { groupsOf } from './groups.js';
import { clausesIn } from './write-up.js';

/**
 * Some clauses that no deal meets, or `undefined` if a deal meets them all. It looks first for a
 * contradiction that takes no search, so a plain one is found however hard the other clauses are.
 */
export function* clashingClauses(
  numbered: NumberedCase,
  clauses: readonly Clause[],
): Work<readonly Clause[] | undefined> {
  const { clues, cards, places } = groupsOf(numbered, clauses);
  const contradiction = reasonDirectly([...clues, ...cards, ...places], [], numbered.spend);
  if (contradiction) return clausesIn(contradiction).sort((one, other) => one.clue - other.clue);
  const facts = clauses.filter(({ cells }) => cells.length === 1);
  for (const some of [facts, clauses]) if (!(yield* searchDeal(numbered, some))) return some;
  return undefined;
}

/** Clauses that no deal meets, none of which can be dropped. */
export function* conflictAmong(
  numbered: NumberedCase,
  clauses: readonly Clause[],
): Work<Clause[] | undefined> {
  const clashing = yield* clashingClauses(numbered, clauses);
  return clashing && (yield* essentialClauses(numbered, clashing));
}
