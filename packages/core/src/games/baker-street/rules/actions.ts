import type { Kind, Lead } from './cards.js';
import { handSize } from './characters.js';
import {
  killIfExceeded,
  killLead,
  moveHolmes,
  withEntry,
  roomInImpossible,
  withHand,
  withPile,
} from './changes.js';
import {
  reasonToAssist,
  reasonToEliminate,
  reasonToInvestigate,
  reasonToPursue,
} from './move-reasons.js';
import { afterAssist, costOfImpossible, isAbout, shortfall, trackValueOf } from './scoring.js';
import {
  characterInTurn,
  handInTurn,
  untoldCard,
  type About,
  type BakerStreetState as State,
  type Held,
} from './state.js';

export function pointOut(state: State, move: { type: 'assist'; to: number } & About): State {
  const before = state.hands[move.to] as Held[];
  const slots = [...before.keys()].filter((slot) => isAbout((before[slot] as Held).card, move));
  const hand = before.map((held, slot) => {
    const { icons, values } = afterAssist(held, move, slots.includes(slot));
    return { card: held.card, icons, values };
  });
  const grounds = reasonToAssist(
    state,
    hand.filter((_, slot) => slots.includes(slot)),
  );
  return withEntry(withHand(state, move.to, hand), { ...move, slots, grounds });
}

export function payForAssist(state: State): State {
  const { spent, turn } = state;
  const free = characterInTurn(state) === 'watson' && !spent.includes(turn);
  return free ? { ...state, spent: [...spent, turn] } : moveHolmes(state, -1);
}

function withoutCard(state: State, slot: number): State {
  return withHand(state, state.turn, handInTurn(state).toSpliced(slot, 1));
}

export function playToLead(
  state: State,
  { slot, lead: kind }: { slot: number; lead: Kind },
): State {
  const held = handInTurn(state)[slot] as Held;
  const { card } = held;
  const { leads, cards } = state.piles[kind];
  const lead = leads[0] as Lead;
  const grounds = reasonToInvestigate(held, lead, shortfall(lead, cards));
  const played = withPile(withoutCard(state, slot), kind, { cards: [...cards, card] });
  return killIfExceeded(
    withEntry(played, { type: 'investigate', slot, card, lead, grounds }),
    kind,
  );
}

export function confirmLead(state: State, { lead: kind }: { lead: Kind }): State {
  const lead = state.piles[kind].leads[0] as Lead;
  const confirmed = withPile(state, kind, { confirmed: true });
  const steps = characterInTurn(state) === 'baynes' ? 2 : 1;
  return moveHolmes(withEntry(confirmed, { type: 'confirm', lead }), steps);
}

export function playToImpossible(state: State, { slot }: { slot: number }): State {
  const held = handInTurn(state)[slot] as Held;
  const { card } = held;
  const character = characterInTurn(state);
  const worth = trackValueOf(card, character);
  const track = state.track + worth;
  const grounds = reasonToEliminate(state, held);
  const cost = costOfImpossible(roomInImpossible(state), 'evidence', character);
  const played = {
    ...withoutCard(state, slot),
    track,
    eliminated: [...state.eliminated, { card, worth }],
  };
  return moveHolmes(
    withEntry(played, { type: 'eliminate', slot, card, worth, track, grounds }),
    -cost,
  );
}

export function pursueLead(state: State, { lead: kind }: { lead: Kind }): State {
  const lead = state.piles[kind].leads[0] as Lead;
  const grounds = reasonToPursue(state, kind);
  return killLead(withEntry(state, { type: 'pursue', lead, grounds }), kind);
}

export function cardsWanted(state: State): number {
  return handSize(state.hands.length, characterInTurn(state)) - handInTurn(state).length;
}

export function drawUp(state: State): Partial<State> {
  const { deck, hands, turn } = state;
  const count = cardsWanted(state);
  if (!count) return {};
  const hand = handInTurn(state).concat(deck.slice(0, count).map(untoldCard));
  return { hands: hands.with(turn, hand), deck: deck.slice(count) };
}

export function passTurn({ turn, hands }: State): Partial<State> {
  return { turn: (turn + 1) % hands.length };
}
