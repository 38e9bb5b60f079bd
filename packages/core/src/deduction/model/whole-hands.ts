// A search that lists every hand that each holder could have, and fits them together. It suits many
// small hands with many "one of" clues, where guessing card by card can take very long.
import type { Work } from '../../engine/work.js';
import { openPlaces, type Cell, type Clause, type NumberedCase } from './numbered-case.js';

/** Sets of cards, each as two numbers: a bit for each even card, and a bit for each odd one. */
type Sets = number[];

const MOST_HANDS = 800_000;
const HANDS_IN_A_STEP = 4000;

const evenBit = (card: number): number => (card % 2 ? 0 : 1 << (card >> 1));
const oddBit = (card: number): number => (card % 2 ? 1 << (card >> 1) : 0);

function setOf(cards: readonly number[]): [even: number, odd: number] {
  return [evenBit, oddBit].map((bit) => cards.reduce((set, card) => set | bit(card), 0)) as [
    number,
    number,
  ];
}

/** One holder's hands: it takes `size` cards from each group. */
type Group = { cards: number[]; size: number };

function* handsFrom(groups: readonly Group[], clauses: readonly Clause[]): Work<Sets> {
  const demands = clauses.map(({ cells, holds }) => ({
    holds,
    set: setOf(cells.map(([card]) => card)),
  }));
  const hands: Sets = [];
  let tried = 0;
  function* add(group: number, from: number, taken: number, even: number, odd: number): Work<void> {
    const { cards, size } = groups[group] as Group;
    if (taken === size) return yield* add(group + 1, 0, 0, even, odd);
    for (let at = from; at < cards.length; at++) {
      const card = cards[at] as number;
      const [withEven, withOdd] = [even | evenBit(card), odd | oddBit(card)];
      if (taken + 1 < size || group + 1 < groups.length) {
        yield* add(group, at + 1, taken + 1, withEven, withOdd);
        continue;
      }
      const fits = demands.every(({ holds, set }) =>
        holds ? set[0] & withEven || set[1] & withOdd : set[0] & ~withEven || set[1] & ~withOdd,
      );
      if (fits) hands.push(withEven, withOdd);
      if (++tried % HANDS_IN_A_STEP === 0) yield;
    }
  }
  if (groups[0]?.size) yield* add(0, 0, 0, 0, 0);
  else if (!demands.some(({ holds }) => holds)) hands.push(0, 0);
  return hands;
}

function waysToTake({ cards, size }: Group): number {
  let ways = 1;
  for (let taken = 0; taken < size; taken++) ways *= (cards.length - taken) / (taken + 1);
  return ways;
}

/** Each player's possible hands and then the envelope's, or `undefined` if there are too many to list. */
export function* wholeHandsOf(
  numbered: NumberedCase,
  clauses: readonly Clause[],
): Work<Sets[] | undefined> {
  const { sizes, players, spend } = numbered;
  const open = openPlaces(numbered, clauses);
  const groups = sizes.map((size, place) => ({
    size,
    cards: open.flatMap((places, card) => ((places >> place) & 1 ? card : [])),
  }));
  const holders = [...groups.slice(0, players).map((group) => [group]), groups.slice(players)];
  const ways = holders.map((own) => own.reduce((all, group) => all * waysToTake(group), 1));
  const total = ways.reduce((sum, each) => sum + each);
  if (total > MOST_HANDS) return undefined;
  spend(5 * total);
  const lists: Sets[] = [];
  for (const own of holders) {
    const holder = lists.length;
    const about = clauses.filter(
      ({ cells, holds }) =>
        (holds || cells.length !== 1) && Math.min(cells[0]?.[1] ?? 0, players) === holder,
    );
    lists.push(yield* handsFrom(own, about));
  }
  return lists;
}

/** Those that share no card with a set. Their cards are added to `covered`. */
function apartFrom(hands: Sets, even: number, odd: number, covered: Sets): Sets {
  const apart: Sets = [];
  for (let at = 0; at < hands.length; at += 2) {
    const [ownEven, ownOdd] = [hands[at] as number, hands[at + 1] as number];
    if (ownEven & even || ownOdd & odd) continue;
    apart.push(ownEven, ownOdd);
    (covered[0] as number) |= ownEven;
    (covered[1] as number) |= ownOdd;
  }
  return apart;
}

/** Each card's place in a deal of these hands, with `cell` filled if one is given. */
export function* fitHands(
  { cards, envelopePlaces, players, spend }: NumberedCase,
  lists: readonly Sets[],
  cell?: Cell,
): Work<number[] | undefined> {
  const deck = setOf([...cards.keys()]);
  const deal: number[] = [];

  function* fit(left: readonly { holder: number; hands: Sets }[], dealt: Sets): Work<boolean> {
    const [fewest, ...others] = left.toSorted(
      (one, other) => one.hands.length - other.hands.length,
    );
    if (!fewest) return true;
    const { holder, hands } = fewest;
    for (let at = 0; at < hands.length; at += 2) {
      const [even, odd] = [hands[at] as number, hands[at + 1] as number];
      const taken = [(dealt[0] as number) | even, (dealt[1] as number) | odd];
      const covered = [...taken];
      const rest: typeof others = [];
      for (const other of others) {
        spend(5 + other.hands.length / 4);
        const apart = apartFrom(other.hands, even, odd, covered);
        if (!apart.length) break;
        rest.push({ holder: other.holder, hands: apart });
      }
      yield;
      if (rest.length < others.length || covered[0] !== deck[0] || covered[1] !== deck[1]) continue;
      if (!(yield* fit(rest, taken))) continue;
      envelopePlaces.forEach((place, card) => {
        if (even & evenBit(card) || odd & oddBit(card))
          deal[card] = holder < players ? holder : place;
      });
      return true;
    }
    return false;
  }

  const [even, odd] = setOf(cell ? [cell[0]] : []);
  const owner = cell && Math.min(cell[1], players);
  const start = lists.map((hands, holder) => ({
    holder,
    hands:
      holder === owner
        ? hands.filter(
            (_, at) => (hands[at & ~1] as number) & even || (hands[at | 1] as number) & odd,
          )
        : apartFrom(hands, even, odd, [0, 0]),
  }));
  return (yield* fit(start, [0, 0])) ? deal : undefined;
}
