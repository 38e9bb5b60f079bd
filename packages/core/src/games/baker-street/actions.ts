import type { Evidence, Kind, Lead } from './cards.js';
import { handSize } from './characters.js';
import {
  killIfExceeded,
  killLead,
  moveHolmes,
  note,
  roomInImpossible,
  withHand,
  withPile,
} from './consequences.js';
import {
  groundsToAssist,
  groundsToEliminate,
  groundsToInvestigate,
  groundsToPursue,
} from './grounds.js';
import { afterAssist, costOfImpossible, isAbout, shortfall, worthOf } from './reckoning.js';
import {
  characterInTurn,
  handInTurn,
  unknown,
  type About,
  type BakerStreetState as State,
  type Held,
} from './state.js';

export function pointOut(state: State, move: { to: number } & About): State {
  const { to } = move;
  const about = 'icon' in move ? { icon: move.icon } : { value: move.value };
  const slots: number[] = [];
  const hand = (state.hands[to] as Held[]).map((held, slot) => {
    const pointed = isAbout(held.card, about);
    if (pointed) slots.push(slot);
    return { card: held.card, ...afterAssist(held, about, pointed) };
  });
  const grounds = groundsToAssist(
    state,
    slots.map((slot) => hand[slot] as Held),
  );
  return note(state, { type: 'assist', to, ...about, slots, grounds }, withHand(state, to, hand));
}

export function payForAssist(state: State): Partial<State> {
  const { spent, turn } = state;
  const free = characterInTurn(state) === 'watson' && !spent.includes(turn);
  return free ? { spent: [...spent, turn] } : moveHolmes(state, -1);
}

function takeFromHand(state: State, slot: number): [Held, Pick<State, 'hands'>] {
  const hand = handInTurn(state);
  return [hand[slot] as Held, withHand(state, state.turn, hand.toSpliced(slot, 1))];
}

export function playToLead(
  state: State,
  { slot, lead: kind }: { slot: number; lead: Kind },
): State {
  const [held, hands] = takeFromHand(state, slot);
  const { card } = held;
  const { leads, cards } = state.piles[kind];
  const lead = leads[0] as Lead;
  const grounds = groundsToInvestigate(held, lead, shortfall(lead, cards));
  const change = { ...hands, ...withPile(state, kind, { cards: [...cards, card] }) };
  return killIfExceeded(
    note(state, { type: 'investigate', slot, card, lead, grounds }, change),
    kind,
  );
}

export function confirmLead(state: State, { lead: kind }: { lead: Kind }): State {
  const lead = state.piles[kind].leads[0] as Lead;
  const confirmed = note(
    state,
    { type: 'confirm', lead },
    withPile(state, kind, { confirmed: true }),
  );
  return moveHolmes(confirmed, characterInTurn(state) === 'baynes' ? 2 : 1);
}

export function playToImpossible(state: State, { slot }: { slot: number }): State {
  const [held, hands] = takeFromHand(state, slot);
  const { card } = held;
  const character = characterInTurn(state);
  const worth = worthOf(card, character);
  const track = state.track + worth;
  const played = note(
    state,
    { type: 'eliminate', slot, card, worth, track, grounds: groundsToEliminate(state, held) },
    { ...hands, track, eliminated: [...state.eliminated, { card, worth }] },
  );
  return moveHolmes(played, -costOfImpossible(roomInImpossible(state), 'evidence', character));
}

export function pursueLead(state: State, { lead: kind }: { lead: Kind }): State {
  const lead = state.piles[kind].leads[0] as Lead;
  return killLead(
    note(state, { type: 'pursue', lead, grounds: groundsToPursue(state, kind) }),
    kind,
  );
}

export function cardsWanted(state: State): number {
  return handSize(state.hands.length, characterInTurn(state)) - handInTurn(state).length;
}

export function drawUp(state: State): Partial<State> {
  const count = cardsWanted(state);
  if (!count) return {};
  const drawn = state.deck.slice(0, count).map((card: Evidence) => unknown(card));
  return {
    deck: state.deck.slice(count),
    ...withHand(state, state.turn, [...handInTurn(state), ...drawn]),
  };
}

export function passTurn({ turn, hands }: State): Partial<State> {
  return { turn: (turn + 1) % hands.length };
}
