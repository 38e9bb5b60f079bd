import { append, Random } from '../../../engine/index.js';
import { FURTHEST_HOLMES, type Evidence, type Kind, type Lead } from './cards.js';
import { costOfImpossible, shortfall } from './scoring.js';
import { characterInTurn } from './state.js';
import type { BakerStreetEntry, BakerStreetState as State, Held, Pile } from './state.js';

type WithoutSeat<Entry> = Entry extends unknown ? Omit<Entry, 'seat'> : never;

/** Logs something as done by the seat in turn. */
export function withEntry(state: State, entry: WithoutSeat<BakerStreetEntry>): State {
  return { ...state, history: append(state.history, { seat: state.turn, ...entry }) };
}

/** Positive steps take him away from 0. */
export function moveHolmes(state: State, steps: number): State {
  const holmes = Math.min(FURTHEST_HOLMES, state.holmes + steps);
  if (holmes === state.holmes) return state;
  return withEntry({ ...state, holmes }, { type: 'holmes', from: state.holmes, to: holmes });
}

/** How many more cards the Impossible holds for free. */
export function roomInImpossible({ limit, eliminated, deadLeads }: State): number {
  return limit - eliminated.length - deadLeads.length;
}

export function withPile(state: State, kind: Kind, change: Partial<Pile>): State {
  return { ...state, piles: { ...state.piles, [kind]: { ...state.piles[kind], ...change } } };
}

export function withHand(state: State, seat: number, hand: readonly Held[]): State {
  return { ...state, hands: state.hands.with(seat, hand) };
}

export function shuffleIn(state: State, cards: readonly Evidence[]): State {
  if (!cards.length) return state;
  const random = new Random(state.random);
  return { ...state, deck: random.shuffle([...state.deck, ...cards]), random: random.state };
}

/** The Lead's cards go back into the deck, and the Lead to the Impossible unless Wiggins is in turn. */
export function killLead(state: State, kind: Kind): State {
  const { leads, cards, faceUp } = state.piles[kind];
  const lead = leads[0] as Lead;
  const character = characterInTurn(state);
  const cost = costOfImpossible(roomInImpossible(state), 'lead', character);
  const pile = { leads: leads.slice(1), cards: [], faceUp: Math.max(1, faceUp - 1) };
  const cleared = shuffleIn(withPile(state, kind, pile), cards);
  const discards = character === 'wiggins' ? 'lostLeads' : 'deadLeads';
  const discarded = { ...cleared, [discards]: [...state[discards], lead] };
  return moveHolmes(withEntry(discarded, { type: 'dead', lead }), -cost);
}

export function killIfExceeded(state: State, kind: Kind): State {
  const { leads, cards } = state.piles[kind];
  return shortfall(leads[0] as Lead, cards) < 0 ? killLead(state, kind) : state;
}
