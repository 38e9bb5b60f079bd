import { narrow, openPlaces, type Cell, type Clause, type NumberedCase } from './numbered-case.js';

/** Each card's place. */
export type Deal = number[];

/** The work of placing one card in a matching, as the budget counts it. */
const PLACING = 10;

export function meets(deal: Deal, { cells, holds }: Clause): boolean {
  return cells.some(([card, place]) => (deal[card] === place) === holds);
}

export function envelopeOf({ cards, envelopePlaces }: NumberedCase, deal?: Deal): string[] {
  return cards.filter((_, card) => deal?.[card] === envelopePlaces[card]);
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

/** One deal that meets the clauses, if there is any. Far quicker than counting them all. */
export function findDeal(numbered: NumberedCase, clauses: readonly Clause[]): Deal | undefined {
  const { spend, cards } = numbered;
  const choices = clauses.filter(({ cells }) => cells.length !== 1);
  const work = choices.reduce((sum, { cells }) => sum + 2 * cells.length, PLACING * cards.length);
  spend(2 * clauses.length);

  function search(open: number[]): Deal | undefined {
    spend(work);
    const deal = placeAll(numbered.sizes, open);
    if (!deal) return undefined;
    let tightest: { cells: Cell[]; holds: boolean } | undefined;
    for (const clause of choices) {
      if (meets(deal, clause)) continue;
      const { cells, holds } = clause;
      const possible = cells.filter(
        ([card, place]) => (open[card] as number) & (holds ? 1 << place : ~(1 << place)),
      );
      if (!tightest || possible.length < tightest.cells.length)
        tightest = { cells: possible, holds };
    }
    if (!tightest) return deal;
    for (const cell of tightest.cells) {
      const guess = [...open];
      narrow(guess, cell, tightest.holds);
      const found = search(guess);
      if (found) return found;
      narrow(open, cell, !tightest.holds);
    }
    return undefined;
  }

  return search(openPlaces(numbered, clauses));
}

/**
 * A minimal subset of `clauses` that no deal meets together with `given`. It halves
 * the list as QuickXplain does, and so prefers the clauses that come first.
 */
export function essentialClauses(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  given: readonly Clause[] = [],
): Clause[] {
  if (!findDeal(numbered, given)) return [];
  if (clauses.length < 2) return [...clauses];
  const first = clauses.slice(0, clauses.length >> 1);
  const later = essentialClauses(numbered, clauses.slice(first.length), [...given, ...first]);
  return [...essentialClauses(numbered, first, [...given, ...later]), ...later];
}

export function cluesOf(clauses: readonly Clause[]): number[] {
  return [...new Set(clauses.map(({ clue }) => clue))].sort((one, other) => one - other);
}
