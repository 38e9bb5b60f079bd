import { openPlaces, type NumberedCase } from '../model/numbered-case.js';
import type { Demand, Plan } from './hands.js';

/** Orders the cards so that few demands are partly dealt at once: each one multiplies the states. */
function dealingOrder(open: readonly number[], demands: readonly Demand[]): number[] {
  const left = demands.map(({ cards }) => cards.length);
  const naming = open.map((_, card) =>
    demands.flatMap(({ cards }, index) => (cards.includes(card) ? index : [])),
  );
  const waiting = new Set(open.keys());
  return open.map(() => {
    let next = 0;
    let least = Infinity;
    for (const card of waiting) {
      let cost = 0;
      for (let holders = open[card] as number; holders; holders &= holders - 1) cost += 0.1;
      if (cost < 0.2) cost = -99;
      for (const index of naming[card] as number[]) {
        const undealt = left[index] as number;
        cost += undealt === demands[index]?.cards.length ? 1 : -1 / undealt;
      }
      if (cost < least) [next, least] = [card, cost];
    }
    waiting.delete(next);
    for (const index of naming[next] as number[]) (left[index] as number)--;
    return next;
  });
}

export function planCount(numbered: NumberedCase): Plan {
  const { players, envelopePlaces, clauses, sizes } = numbered;
  const envelope = 1 << players;
  const open = openPlaces(numbered, clauses).map(
    (places) => (places % envelope) + (places < envelope ? 0 : envelope),
  );
  // An envelope with as many cards as categories, and at least one of each, has exactly one of each.
  const categories = sizes.slice(players).map((_, index) => ({
    holder: players,
    cards: envelopePlaces.flatMap((envelopePlace, card) =>
      envelopePlace === players + index ? card : [],
    ),
    holds: true,
  }));
  const choices = clauses
    .filter(({ cells }) => cells.length !== 1)
    .map(({ cells, holds }) => ({
      holder: Math.min(cells[0]?.[1] ?? 0, players),
      cards: cells.map(([card]) => card),
      holds,
    }));
  const demands = [...categories, ...choices].flatMap(({ holder, cards, holds }) => {
    const meeting = holds ? 1 << holder : ~(1 << holder);
    const possible = cards.filter((card) => (open[card] as number) & meeting);
    const met = possible.some((card) => !((open[card] as number) & ~meeting));
    return met ? [] : { holder, cards: possible, holds };
  });
  return {
    sizes: [...sizes.slice(0, players), categories.length],
    open,
    demands,
    order: dealingOrder(open, demands),
  };
}

/** Moves the free cards to the end of the order, and says how many there are. */
export function withFreeCardsLast(plan: Plan): [Plan, number] {
  const { sizes, open, demands, order } = plan;
  const players = sizes.length - 1;
  const everyPlayer = (1 << players) - 1;
  const named = new Set(demands.flatMap(({ holder, cards }) => (holder < players ? cards : [])));
  const free = order.filter(
    (card) => ((open[card] as number) & everyPlayer) === everyPlayer && !named.has(card),
  );
  const others = order.filter((card) => !free.includes(card));
  return [{ ...plan, order: [...others, ...free] }, free.length];
}
