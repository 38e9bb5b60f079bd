import { finish, type Work } from '../../engine/work.js';
import type { Spend } from '../model/budget.js';
import { cardAt, cheapest, finding, PLACES } from './groups.js';
import type { Finding, Group, Groups, Known } from './groups.js';

/** A group that still wants cards, with a bit for each card that could serve. */
interface Want {
  group: Group;
  place: number;
  cards: bigint;
  count: number;
}

type Argument = readonly [needs: readonly Group[], limits: readonly Group[]];

/** The work of one operation on a set of cards, as the budget counts it. */
const SET_WORK = 5;

const bitOf = (card = 0): bigint => 1n << BigInt(card);

function wantsOf(groups: readonly Group[], known: Known): Want[] {
  return groups.flatMap((group) => {
    const { spots, least } = group;
    const count = least - spots.filter((spot) => known[spot]?.holds).length;
    const cards = spots.reduce(
      (bits, spot) => (known[spot] ? bits : bits | bitOf(cardAt(spot))),
      0n,
    );
    return count > 0 ? { group, place: (spots[0] as number) % PLACES, cards, count } : [];
  });
}

/** The most wants of one hand that share no card. */
function mostApart([first, ...rest]: readonly Want[], enough: number, spend: Spend): Want[] {
  if (!first || !enough) return [];
  spend(SET_WORK * (rest.length + 3));
  const others = rest.filter(({ cards }) => !(cards & first.cards));
  const withFirst = [first, ...mostApart(others, enough - 1, spend)];
  const without = withFirst.length < enough ? mostApart(rest, enough, spend) : [];
  return without.length > withFirst.length ? without : withFirst;
}

/** Sets of needs that use up, or overrun, a hand, some cards or some places. `undefined` is a try that gave none. */
function* argumentsOf(groups: Groups, known: Known): Generator<Argument | undefined> {
  const { spend } = groups;
  const places = wantsOf(groups.places, known);
  const clues = wantsOf(groups.clues, known);
  spend(SET_WORK * (known.length + (clues.length + places.length) ** 2));
  const groupsIn = (wants: readonly Want[]): Group[] => wants.map(({ group }) => group);
  const cluesWithin = ({ place, count }: Want, pool: bigint): Want[] =>
    mostApart(
      clues.filter((clue) => clue.place === place && !(clue.cards & ~pool)),
      count + 1,
      spend,
    );

  const pools = new Set([0n]);
  for (const hand of places) {
    const apart = cluesWithin(hand, hand.cards);
    if (apart.length >= hand.count) yield [groupsIn(apart), [hand.group]];
    for (const pool of [...pools]) pools.add(pool | hand.cards);
  }
  for (const { cards } of clues) {
    for (const other of [...clues, ...places])
      if (cards & other.cards) pools.add(cards | other.cards);
  }

  const unplaced = places.reduce((bits, { cards }) => bits | cards, 0n);
  const cardsIn = (pool: bigint): Group[] => groups.cards.filter(({ card }) => pool & bitOf(card));
  for (const pool of pools) {
    if (!pool || pool === unplaced) continue;
    yield undefined;
    spend((SET_WORK + places.length) * (clues.length + 2 * places.length));
    const wants = places.flatMap((hand) => (hand.cards & ~pool ? cluesWithin(hand, pool) : hand));
    const size = pool.toString(2).replaceAll('0', '').length;
    if (wants.reduce((sum, { count }) => sum + count, 0) < size) continue;
    yield [groupsIn(wants), cardsIn(pool)];
    // The same from the other side: the cards outside the pool fill the places that they can reach.
    yield [cardsIn(unplaced & ~pool), groupsIn(places.filter(({ cards }) => cards & ~pool))];
  }
}

/** Evaluates one argument. Returns a contradiction, or adds to `found` the spots that it empties. */
function count(
  [needs, limits]: Argument,
  known: Known,
  found: Known,
  spend: Spend,
): Finding | undefined {
  const needed = needs.flatMap(({ spots }) => spots);
  const limited = limits.flatMap(({ spots }) => spots);
  spend((needed.length + limited.length) * (40 + limited.length / 2));
  const outside = needed.filter(
    (spot, index) => !limited.includes(spot) || needed.indexOf(spot) < index,
  );
  const spare = limited.filter((spot) => !needed.includes(spot));
  const from = [...outside, ...spare.filter((spot) => known[spot]?.holds)].map(
    (spot) => known[spot] as Finding,
  );
  const filledOutside = outside.filter((spot) => known[spot]?.holds).length;
  const need = needs.reduce((sum, { least }) => sum + least, 0) - filledOutside;
  const room = limits.reduce((sum, { most }) => sum + most, 0) - (from.length - outside.length);
  const reason = { ...finding('counting', from, needs), limits };
  reason.cost += needs.length + limits.length;
  if (need > room) return reason;
  for (const spot of need === room ? spare : []) {
    if (!known[spot]) found[spot] = cheapest([found[spot], { ...reason, spot, holds: false }]);
  }
  return undefined;
}

/** One round of counting across clues. Returns a contradiction, or whether anything was learnt. */
export function* countOneRound(groups: Groups, known: Known): Work<Finding | boolean> {
  const found: Known = [];
  let contradiction: Finding | undefined;
  for (const argument of argumentsOf(groups, known)) {
    if (argument)
      contradiction = cheapest([contradiction, count(argument, known, found, groups.spend)]);
    yield;
  }
  Object.assign(known, found);
  return contradiction ?? found.length > 0;
}

export function reasonByCounting(groups: Groups, known: Known): Finding | boolean {
  return finish(countOneRound(groups, known));
}
