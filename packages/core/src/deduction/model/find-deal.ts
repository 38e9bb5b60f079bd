import { finish, type Work } from '../../engine/work.js';
import { guessDeal, type Deal } from './guess-deal.js';
import type { Cell, Clause, NumberedCase } from './numbered-case.js';
import { fitHands, wholeHandsOf } from './whole-hands.js';

export { meets, type Deal } from './guess-deal.js';

/** Past this many guesses, it pays to list whole hands. */
const MOST_GUESSES = 500;

export function envelopeOf({ cards, envelopePlaces }: NumberedCase, deal?: Deal): string[] {
  return cards.filter((_, card) => deal?.[card] === envelopePlaces[card]);
}

/** For several searches under the same clauses, each of which may ask for a cell to be filled. */
export function dealFinder(
  numbered: NumberedCase,
  clauses: readonly Clause[],
): (cell?: Cell) => Work<Deal | undefined> {
  let hands: number[][] | undefined;
  return function* (cell) {
    const all = cell ? [...clauses, { cells: [cell], holds: true, clue: -1 }] : clauses;
    const guessed = hands ? null : yield* guessDeal(numbered, all, MOST_GUESSES);
    if (guessed !== null) return guessed;
    hands ??= yield* wholeHandsOf(numbered, clauses);
    if (hands) return yield* fitHands(numbered, hands, cell);
    return (yield* guessDeal(numbered, all)) ?? undefined;
  };
}

/** One deal that meets the clauses, if there is any. Far quicker than counting them all. */
export function searchDeal(
  numbered: NumberedCase,
  clauses: readonly Clause[],
): Work<Deal | undefined> {
  return dealFinder(numbered, clauses)();
}

export function findDeal(numbered: NumberedCase, clauses: readonly Clause[]): Deal | undefined {
  return finish(searchDeal(numbered, clauses));
}

/**
 * A minimal subset of `clauses` that no deal meets together with `given`. It halves
 * the list as QuickXplain does, and so prefers the clauses that come first.
 */
export function* essentialClauses(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  given: readonly Clause[] = [],
): Work<Clause[]> {
  if (!(yield* searchDeal(numbered, given))) return [];
  if (clauses.length < 2) return [...clauses];
  const first = clauses.slice(0, clauses.length >> 1);
  const later = yield* essentialClauses(numbered, clauses.slice(first.length), [
    ...given,
    ...first,
  ]);
  return [...(yield* essentialClauses(numbered, first, [...given, ...later])), ...later];
}

export function cluesOf(clauses: readonly Clause[]): number[] {
  return [...new Set(clauses.map(({ clue }) => clue))].sort((one, other) => one - other);
}
