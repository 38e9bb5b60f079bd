import type { Deduction } from 'deerstalker/core';
import type { Position } from './positions.js';

/** The envelope or a player. Every set of cards is a bit set. */
interface Holder {
  name: string;
  held: number;
  /** How many more cards it takes. */
  room: number;
  allowed: number;
  /** It holds at least one card of each. */
  groups: number[];
  /** In how many ways it and the later holders can take each set of undealt cards. */
  endings: Map<number, number>;
}

type Visit = (hand: number) => void;

/** Calls `visit` with each way to add `count` of the cards in `pool` to `hand`. All are bit sets. */
function eachHand(hand: number, pool: number, count: number, visit: Visit): void {
  if (count === 0) return visit(hand);
  while (pool) {
    const card = 1 << (31 - Math.clz32(pool));
    pool -= card;
    eachHand(hand + card, pool, count - 1, visit);
  }
}

/**
 * The plain way to count: fill the envelope and then each hand in turn, remembering in how many
 * ways each set of undealt cards can be dealt. For the clues of `positions`, and up to 30 cards.
 */
export function countPlainly({ categories, players, clues }: Position): Deduction {
  const kinds = Object.values(categories);
  const cards = kinds.flat();
  const setOf = (names: readonly string[]): number =>
    names.reduce((set, name) => set | (1 << cards.indexOf(name)), 0);
  const cardsOf = (clue: Position['clues'][number]): readonly string[] =>
    'card' in clue ? [clue.card] : clue.cards;
  const seen = setOf(clues.filter(({ type }) => type === 'has').flatMap(cardsOf));
  const holders = [{ name: 'envelope', cards: kinds.length }, ...players].map(
    (holder, index): Holder => {
      const own = (type: string): (readonly string[])[] =>
        clues.filter((clue) => clue.type === type && clue.player === holder.name).map(cardsOf);
      const groups = index === 0 ? kinds : own('hasOneOf');
      return {
        name: holder.name,
        held: setOf(own('has').flat()),
        room: holder.cards - new Set(own('has').flat()).size,
        allowed: ~(seen | setOf(own('lacks').flat())),
        groups: groups.map(setOf),
        endings: new Map(),
      };
    },
  );

  function eachFit({ held, allowed, room, groups }: Holder, undealt: number, visit: Visit): void {
    eachHand(held, undealt & allowed, room, (hand) => {
      if (groups.every((group) => group & hand)) visit(hand);
    });
  }

  function endingsFrom(index: number, undealt: number): number {
    const holder = holders[index];
    if (!holder) return 1;
    const known = holder.endings.get(undealt);
    if (known !== undefined) return known;
    let endings = 0;
    eachFit(holder, undealt, (hand) => (endings += endingsFrom(index + 1, undealt - hand)));
    holder.endings.set(undealt, endings);
    return endings;
  }

  const deals = endingsFrom(0, setOf(cards));
  const chance: Deduction['chance'] = {};
  let beginnings = new Map([[setOf(cards), 1]]);
  holders.forEach((holder, index) => {
    const onward = new Map<number, number>();
    const dealsByHand = new Map<number, number>();
    for (const [undealt, ways] of beginnings) {
      eachFit(holder, undealt, (hand) => {
        const endings = endingsFrom(index + 1, undealt - hand);
        if (endings === 0) return;
        onward.set(undealt - hand, (onward.get(undealt - hand) ?? 0) + ways);
        dealsByHand.set(hand, (dealsByHand.get(hand) ?? 0) + ways * endings);
      });
    }
    cards.forEach((card, bit) => {
      let count = 0;
      for (const [hand, ways] of dealsByHand) if ((hand >> bit) & 1) count += ways;
      (chance[card] ??= {})[holder.name] = count / deals;
    });
    beginnings = onward;
  });
  return { deals, chance };
}
