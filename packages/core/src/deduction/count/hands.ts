/** What a holder can still do, part of the way through a deal. Hands with equal options share one object. */
export interface Hand {
  /** The keys of all the holders' hands add up to a number that no other position has. */
  readonly key: number;
  /** Its place among the holder's hands at this point of the deal, counted from 1. */
  readonly id: number;
  /** How many more cards it takes, and in how many ways it could choose them if alone. */
  readonly room: number;
  readonly ways: number;
  /** The hand after the next card goes to it, or goes elsewhere; missing if it cannot then be filled. */
  readonly taking: Hand | undefined;
  readonly leaving: Hand | undefined;
}

/** The holder has at least one of these cards (`holds`), or lacks at least one. */
export interface Demand {
  readonly holder: number;
  readonly cards: readonly number[];
  readonly holds: boolean;
}

/** A case as the counter sees it. The envelope is the last holder. */
export interface Plan {
  readonly sizes: readonly number[];
  /** For each card, a bit for each holder who may have it. */
  readonly open: readonly number[];
  readonly demands: readonly Demand[];
  /** The cards, in the order of dealing. */
  readonly order: readonly number[];
}

/** More demands than this need a BigInt, which takes the same operators but is far slower. */
const MOST_IN_A_NUMBER = 24;

/** Each holder's empty hand, from which every way to fill it follows; `undefined` if none does. */
export function emptyHands(
  { sizes, open, demands, order }: Plan,
  spend: (work: number) => void,
): (Hand | undefined)[] {
  const strides = [1, ...order.map(() => 1)];
  return sizes.map((size, holder) => {
    const own = demands.filter((each) => each.holder === holder);
    const bits = (own.length > MOST_IN_A_NUMBER ? BigInt : Number) as (value: number) => number;
    // A bit for each demand: those that taking or leaving a card meets, and those it is last to.
    const steps = strides.map(() => ({
      taking: bits(0),
      leaving: bits(0),
      due: bits(0),
      seen: new Map<number, Hand | undefined>(),
      hands: new Map<number, Hand>(),
    }));
    type Step = (typeof steps)[number];
    let all = bits(0);
    for (const { cards, holds } of own) {
      const bit = all + bits(1);
      const depths = cards.map((card) => order.indexOf(card));
      for (const depth of depths) (steps[depth] as Step)[holds ? 'taking' : 'leaving'] |= bit;
      (steps[Math.max(-1, ...depths) + 1] as Step).due |= bit;
      all |= bit;
    }

    function handAt(depth: number, room: number, unmet: number): Hand | undefined {
      const { taking: taken, leaving: left, due, seen, hands } = steps[depth] as Step;
      if (room < 0 || room > order.length - depth || unmet & due) return undefined;
      const state = unmet * bits(64) + bits(room);
      if (seen.has(state)) return seen.get(state);
      spend(4);
      const holders = open[order[depth] as number] ?? 0;
      const bit = 1 << holder;
      const taking = holders & bit ? handAt(depth + 1, room - 1, unmet & ~taken) : undefined;
      const leaving = holders & ~bit ? handAt(depth + 1, room, unmet & ~left) : undefined;
      let hand: Hand | undefined;
      if (taking || leaving || depth === order.length) {
        const successors = (taking?.id ?? 0) * 2 ** 20 + (leaving?.id ?? 0);
        const [key, id] = [hands.size * (strides[depth] as number), hands.size + 1];
        const ways = (taking?.ways ?? 0) + (leaving?.ways ?? 0) || 1;
        hand = hands.get(successors) ?? { key, id, room, ways, taking, leaving };
        hands.set(successors, hand);
      }
      seen.set(state, hand);
      return hand;
    }

    const empty = handAt(0, size, all);
    steps.forEach(({ hands }, depth) => {
      if (((strides[depth] as number) *= hands.size || 1) > 2 ** 53) spend(Infinity);
    });
    return empty;
  });
}
