import { append, Chance } from '../../match/index.js';
import { FURTHEST_HOLMES, type Evidence, type Kind, type Lead } from './cards.js';
import { costOfImpossible, shortfall } from './reckoning.js';
import { characterInTurn } from './state.js';
import type { BakerStreetEntry, BakerStreetState as State, Held, Pile } from './state.js';

type Unsigned<Entry> = Entry extends unknown ? Omit<Entry, 'seat'> : never;

/** Logs something as done by the seat in turn. */
export function note(
  state: State,
  entry: Unsigned<BakerStreetEntry>,
  change?: Partial<State>,
): State {
  return { ...state, ...change, history: append(state.history, { seat: state.turn, ...entry }) };
}

/** Positive steps take him away from 0. */
export function moveHolmes(state: State, steps: number): State {
  const holmes = Math.min(FURTHEST_HOLMES, state.holmes + steps);
  return holmes === state.holmes
    ? state
    : note(state, { type: 'holmes', from: state.holmes, to: holmes }, { holmes });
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
  return { piles: { ...piles, [kind]: { ...piles[kind], ...change } } };
}

export function withHand(
  { hands }: Pick<State, 'hands'>,
  seat: number,
  hand: readonly Held[],
): Pick<State, 'hands'> {
  return { hands: hands.with(seat, hand) };
}

export function shuffleIn(state: State, cards: readonly Evidence[]): Partial<State> {
  if (!cards.length) return {};
  const chance = new Chance(state.chance);
  return { deck: chance.shuffle([...state.deck, ...cards]), chance: chance.state };
}

export function killLead(state: State, kind: Kind): State {
  const { leads, cards, faceUp } = state.piles[kind];
  const lead = leads[0] as Lead;
  const character = characterInTurn(state);
  const resting = character === 'wiggins' ? 'lostLeads' : 'deadLeads';
  const dead = note(
    state,
    { type: 'dead', lead },
    {
      ...withPile(state, kind, {
        leads: leads.slice(1),
        cards: [],
        faceUp: Math.max(1, faceUp - 1),
      }),
      ...shuffleIn(state, cards),
      [resting]: [...state[resting], lead],
    },
  );
  return moveHolmes(dead, -costOfImpossible(roomInImpossible(state), 'lead', character));
}

export function killIfExceeded(state: State, kind: Kind): State {
  const { leads, cards } = state.piles[kind];
  return shortfall(leads[0] as Lead, cards) < 0 ? killLead(state, kind) : state;
}
