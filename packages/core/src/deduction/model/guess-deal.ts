import type { Work } from '../../engine/work.js';
import { narrow, openPlaces, type Clause, type NumberedCase } from './numbered-case.js';
import { settle } from './settle.js';

/** Each card's place. */
export type Deal = number[];

/** The work of placing one card in a matching, as the budget counts it. */
const PLACING = 10;

export function meets(deal: Deal, { cells, holds }: Clause): boolean {
  return cells.some(([card, place]) => (deal[card] === place) === holds);
}

/** Gives every card an open place with room, moving others aside as it must: a bipartite matching. */
function placeAll(sizes: readonly number[], open: readonly number[]): Deal | undefined {
  const deal: Deal = [];
  const room = [...sizes];
  let tried: number;

  function place(card: number): boolean {
    const choices = (open[card] as number) & ~tried;
    tried |= choices;
    let found = room.findIndex((left, index) => left > 0 && (choices >> index) & 1);
    if (found >= 0) (room[found] as number)--;
    for (let other = 0; found < 0 && other < deal.length; other++) {
      const taken = deal[other] as number;
      if ((choices >> taken) & 1 && place(other)) found = taken;
    }
    if (found >= 0) deal[card] = found;
    return found >= 0;
  }

  return open.every((_, card) => ((tried = 0), place(card))) ? deal : undefined;
}

/** How many guesses the first try may make. Most searches need fewer. */
const FIRST_TRY = 30;

/**
 * Guesses how each clause is met. A long search starts again with more patience, and guesses first at
 * the clauses that have failed most. `null` if it has not ended within `most` guesses.
 */
export function* guessDeal(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  most = Infinity,
): Work<Deal | undefined | null> {
  const { spend, cards, sizes } = numbered;
  const choices = clauses.filter(({ cells }) => cells.length !== 1);
  const work = choices.reduce((sum, { cells }) => sum + 2 * cells.length, PLACING * cards.length);
  const failures = new Map<number, number>();
  let patience = FIRST_TRY;
  let guesses = 0;
  spend(2 * clauses.length);

  function* search(open: number[], before: readonly Clause[]): Work<Deal | undefined> {
    if (++guesses > patience) return undefined;
    const isFirstTry = patience === FIRST_TRY;
    spend(isFirstTry ? work : 3 * work);
    yield;
    const unmet = isFirstTry ? before : settle(sizes, open, before);
    const deal = unmet && placeAll(sizes, open);
    if (!deal) return undefined;
    let tightest: Clause | undefined;
    let least = Infinity;
    for (const clause of unmet) {
      if (meets(deal, clause)) continue;
      const { cells, holds, clue } = clause;
      const possible = cells.filter(
        ([card, place]) => (open[card] as number) & (holds ? 1 << place : ~(1 << place)),
      );
      const slack = possible.length / (isFirstTry ? 1 : 1 + (failures.get(clue) ?? 0));
      if (slack < least) [tightest, least] = [{ cells: possible, holds, clue }, slack];
    }
    if (!tightest) return deal;
    for (const cell of tightest.cells) {
      const guess = [...open];
      narrow(guess, cell, tightest.holds);
      const found = yield* search(guess, unmet);
      if (found || guesses > patience) return found;
      narrow(open, cell, !tightest.holds);
    }
    failures.set(tightest.clue, (failures.get(tightest.clue) ?? 0) + 1);
    return undefined;
  }

  for (; patience <= most; patience *= 2, guesses = 0) {
    const deal = yield* search(openPlaces(numbered, clauses), choices);
    if (guesses <= patience) return deal;
  }
  return null;
}
