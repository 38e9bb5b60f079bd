import { append, Random } from '../../../engine/index.js';
import { FURTHEST_HOLMES, type Evidence, type Kind, type Lead } from './cards.js';
import { costOfImpossible, shortfall } from './scoring.js';
import { characterInTurn } from './state.js';
import type { BakerStreetEntry, BakerStreetState as State, Held, Pile } from './state.js';

type Unsigned<Entry> = Entry extends unknown ? Omit<Entry, 'seat'> : never;

/** What a move has changed so far. Copying the whole state at each step would slow a replay. */
export type Change = { -readonly [Key in keyof State]?: State[Key] };

/** Logs something as done by the seat in turn, by adding to `change`. */
export function note(state: State, entry: Unsigned<BakerStreetEntry>, change: Change = {}): Change {
  change.history = append(change.history ?? state.history, { seat: state.turn, ...entry });
  return change;
}

/** Positive steps take him away from 0. */
export function moveHolmes(state: State, steps: number, change: Change = {}): Change {
  const holmes = Math.min(FURTHEST_HOLMES, state.holmes + steps);
  if (holmes === state.holmes) return change;
  change.holmes = holmes;
  return note(state, { type: 'holmes', from: state.holmes, to: holmes }, change);
}

/** How many more cards the Impossible holds for free. */
export function roomInImpossible({ limit, eliminated, deadLeads }: State): number {
  return limit - eliminated.length - deadLeads.length;
}

export function withPile(
  { piles }: State,
  kind: Kind,
  change: Partial<Pile>,
): Pick<State, 'piles'> {
  const { suspect, motive, opportunity } = piles;
  const changed = { suspect, motive, opportunity };
  changed[kind] = Object.assign({}, piles[kind], change);
  return { piles: changed };
}

export function withHand(
  { hands }: Pick<State, 'hands'>,
  seat: number,
  hand: readonly Held[],
): Pick<State, 'hands'> {
  return { hands: hands.map((each, owner) => (owner === seat ? hand : each)) };
}

export function shuffleIn(state: State, cards: readonly Evidence[]): Partial<State> {
  if (!cards.length) return {};
  const random = new Random(state.random);
  return { deck: random.shuffle([...state.deck, ...cards]), random: random.state };
}

export function killLead(state: State, kind: Kind, change: Change): Change {
  const { leads, cards, faceUp } = (change.piles ?? state.piles)[kind];
  const lead = leads[0] as Lead;
  const character = characterInTurn(state);
  const resting = character === 'wiggins' ? 'lostLeads' : 'deadLeads';
  const pile = { leads: leads.slice(1), cards: [], faceUp: Math.max(1, faceUp - 1) };
  Object.assign(change, withPile(state, kind, pile), shuffleIn(state, cards));
  change[resting] = [...state[resting], lead];
  const cost = costOfImpossible(roomInImpossible(state), 'lead', character);
  return moveHolmes(state, -cost, note(state, { type: 'dead', lead }, change));
}

export function killIfExceeded(state: State, kind: Kind, change: Change): Change {
  const { leads, cards } = (change.piles ?? state.piles)[kind];
  return shortfall(leads[0] as Lead, cards) < 0 ? killLead(state, kind, change) : change;
}
