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
  type Change,
} from './changes.js';
import {
  groundsToAssist,
  groundsToEliminate,
  groundsToInvestigate,
  groundsToPursue,
} from './move-reasons.js';
import { afterAssist, costOfImpossible, isAbout, shortfall, worthOf } from './scoring.js';
import {
  characterInTurn,
  handInTurn,
  unknown,
  type About,
  type BakerStreetState as State,
  type Held,
} from './state.js';

export function pointOut(state: State, move: { to: number } & About): Change {
  const { to } = move;
  const slots: number[] = [];
  const hand = (state.hands[to] as Held[]).map((held, slot) => {
    const pointed = isAbout(held.card, move);
    if (pointed) slots.push(slot);
    const { icons, values } = afterAssist(held, move, pointed);
    return { card: held.card, icons, values };
  });
  const grounds = groundsToAssist(
    state,
    slots.map((slot) => hand[slot] as Held),
  );
  // Spelt out, as a spread in the middle of an object is slow.
  const entry =
    'icon' in move
      ? ({ type: 'assist', to, icon: move.icon, slots, grounds } as const)
      : ({ type: 'assist', to, value: move.value, slots, grounds } as const);
  return note(state, entry, withHand(state, to, hand));
}

export function payForAssist(state: State): Change {
  const { spent, turn } = state;
  const free = characterInTurn(state) === 'watson' && !spent.includes(turn);
  return free ? { spent: [...spent, turn] } : moveHolmes(state, -1);
}

function handsWithout(state: State, slot: number): State['hands'] {
  return withHand(
    state,
    state.turn,
    handInTurn(state).filter((_, each) => each !== slot),
  ).hands;
}

export function playToLead(
  state: State,
  { slot, lead: kind }: { slot: number; lead: Kind },
): Change {
  const held = handInTurn(state)[slot] as Held;
  const hands = handsWithout(state, slot);
  const { card } = held;
  const { leads, cards } = state.piles[kind];
  const lead = leads[0] as Lead;
  const grounds = groundsToInvestigate(held, lead, shortfall(lead, cards));
  const { piles } = withPile(state, kind, { cards: [...cards, card] });
  const played = note(state, { type: 'investigate', slot, card, lead, grounds }, { hands, piles });
  return killIfExceeded(state, kind, played);
}

export function confirmLead(state: State, { lead: kind }: { lead: Kind }): Change {
  const lead = state.piles[kind].leads[0] as Lead;
  const confirmed = note(
    state,
    { type: 'confirm', lead },
    withPile(state, kind, { confirmed: true }),
  );
  return moveHolmes(state, characterInTurn(state) === 'baynes' ? 2 : 1, confirmed);
}

export function playToImpossible(state: State, { slot }: { slot: number }): Change {
  const held = handInTurn(state)[slot] as Held;
  const hands = handsWithout(state, slot);
  const { card } = held;
  const character = characterInTurn(state);
  const worth = worthOf(card, character);
  const track = state.track + worth;
  const played = note(
    state,
    { type: 'eliminate', slot, card, worth, track, grounds: groundsToEliminate(state, held) },
    { hands, track, eliminated: [...state.eliminated, { card, worth }] },
  );
  return moveHolmes(
    state,
    -costOfImpossible(roomInImpossible(state), 'evidence', character),
    played,
  );
}

export function pursueLead(state: State, { lead: kind }: { lead: Kind }): Change {
  const lead = state.piles[kind].leads[0] as Lead;
  const grounds = groundsToPursue(state, kind);
  return killLead(state, kind, note(state, { type: 'pursue', lead, grounds }));
}

export function cardsWanted(state: State): number {
  return handSize(state.hands.length, characterInTurn(state)) - handInTurn(state).length;
}

export function drawUp(state: State): Change {
  const count = cardsWanted(state);
  if (!count || !state.deck.length) return {};
  const drawn = state.deck.slice(0, count).map((card: Evidence) => unknown(card));
  return {
    deck: state.deck.slice(count),
    hands: withHand(state, state.turn, [...handInTurn(state), ...drawn]).hands,
  };
}

export function passTurn({ turn, hands }: State): Change {
  return { turn: (turn + 1) % hands.length };
}
