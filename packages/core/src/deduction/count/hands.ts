import type { Work } from '../../engine/work.js';
import { HolderStates, MOST_IN_A_NUMBER } from './holder-states.js';
import { Numbering } from './numbering.js';
import type { Demand, Plan } from './plan.js';

/**
 * What each holder can still do, part of the way through a deal. Hands with equal options are one.
 * A hand is an index into these lists, and hand 0 is one that cannot be filled.
 */
export interface Hands {
  /** The hand after the next card goes to it, and after it goes elsewhere. */
  readonly taking: number[];
  readonly leaving: number[];
  /** How many more cards it takes, and in how many ways it could choose them if alone. */
  readonly room: number[];
  readonly ways: number[];
  /** The keys of all the holders' hands add up to a number that no other position has. */
  readonly key: number[];
  /** Each holder's hand before the first card. */
  readonly empty: number[];
  /** There were too many hands, so a demand was left out, or two positions may share a key. */
  isRough: boolean;
}

const STATES_IN_A_STEP = 2000;
const LARGEST_KEY = 2 ** 48;
/** So few demands are never too many, and they include the envelope's categories. */
const FEWEST_DEMANDS = 8;

/** Adds a holder's hands, from the last card back: states that lead to the same hands are the same. */
function addHands(hands: Hands, states: HolderStates, strides: number[]): void {
  const { taking, leaving, room, ways, key } = hands;
  const { starts, count } = states;
  const base = taking.length - 1;
  const distinct = new Numbering();
  const handOf = Array<number>(count).fill(0);
  for (let depth = starts.length - 1, end = count; depth >= 0; end = starts[depth--] as number) {
    const stride = strides[depth] as number;
    const laterStart = base + distinct.start - 1;
    const laterSize = taking.length - laterStart;
    distinct.startRun();
    for (let state = starts[depth] as number; state < end; state++) {
      const isLast = state >= states.taking.length;
      const taken = isLast ? 0 : (handOf[states.taking[state] as number] as number);
      const left = isLast ? 0 : (handOf[states.leaving[state] as number] as number);
      if (!taken && !left && !isLast) continue;
      const place = distinct.placeOf(
        (taken && taken - laterStart) * laterSize + (left && left - laterStart),
      );
      handOf[state] = base + place;
      if (base + place < taking.length) continue;
      taking.push(taken);
      leaving.push(left);
      room.push(taken ? (room[taken] as number) + 1 : (room[left] as number));
      ways.push((ways[taken] as number) + (ways[left] as number) || 1);
      const own = (place - distinct.start) * stride;
      key.push(own < LARGEST_KEY ? own : own % LARGEST_KEY);
    }
    const wider = stride * (distinct.values.length - distinct.start || 1);
    if (wider > LARGEST_KEY) hands.isRough = true;
    // Past the largest key, any large odd stride makes a shared key very unlikely.
    strides[depth] =
      wider > LARGEST_KEY ? Math.floor((wider * Math.SQRT2) % 2 ** 40) * 2 + 1 : wider;
  }
  hands.empty.push(handOf[1] as number);
}

/** Leaves out the demands that say least: wrong accusations, and then those that name most cards. */
function fewerOf(demands: readonly Demand[]): Demand[] {
  return demands
    .toSorted((one, other) => +other.holds - +one.holds || one.cards.length - other.cards.length)
    .slice(0, 0.7 * Math.min(demands.length, MOST_IN_A_NUMBER));
}

/** A holder with more than `most` states loses some demands. */
export function* handsOf(plan: Plan, most: number): Work<Hands> {
  const hands: Hands = {
    taking: [0],
    leaving: [0],
    room: [0],
    ways: [0],
    key: [0],
    empty: [],
    isRough: false,
  };
  const strides = Array<number>(plan.order.length + 1).fill(1);
  for (let holder = 0; holder < plan.rooms.length; holder++) {
    let demands = plan.demands.filter((each) => each.holder === holder);
    let states = new HolderStates(plan, holder, demands);
    while (!states.deal(states.count + STATES_IN_A_STEP)) {
      yield;
      if (states.count <= most || demands.length <= FEWEST_DEMANDS) continue;
      hands.isRough = true;
      states = new HolderStates(plan, holder, (demands = fewerOf(demands)));
    }
    addHands(hands, states, strides);
  }
  return hands;
}
