import { append } from '../../../engine/index.js';
import { KINDS, type Evidence, type Kind, type Lead } from './cards.js';
import { killIfExceeded, moveHolmes, withEntry, shuffleIn, withHand, withPile } from './changes.js';
import { handInTurn, rightOf, untoldCard } from './state.js';
import type { BakerStreetState as State, Eliminated, Held } from './state.js';

export function spendPower(state: State): State {
  return { ...state, spent: [...state.spent, state.turn] };
}

export function distractHolmes(state: State): State {
  return moveHolmes(withEntry(state, { type: 'distract' }), 1);
}

export function turnLeadsUp(state: State): State {
  const turned = KINDS.reduce(
    (each, kind) => withPile(each, kind, { faceUp: each.piles[kind].leads.length }),
    state,
  );
  return withEntry(turned, { type: 'foresee' });
}

export function noteSniff(state: State): State {
  return withEntry(state, { type: 'sniff' });
}

export function leaveCard(state: State): State {
  return withEntry(state, { type: 'leave' });
}

export function buryCard(state: State): State {
  const { deck } = state;
  return withEntry({ ...state, deck: [...deck.slice(1), ...deck.slice(0, 1)] }, { type: 'bury' });
}

export function recoverCard(state: State, { eliminated }: { eliminated: number }): State {
  const { card, worth } = state.eliminated[eliminated] as Eliminated;
  const recovered = {
    ...shuffleIn(state, [card]),
    eliminated: state.eliminated.toSpliced(eliminated, 1),
    track: state.track - worth,
  };
  return withEntry(recovered, { type: 'recover', card });
}

export function exchangeCards(
  state: State,
  move: { eliminated: number; lead: Kind; played: number },
): State {
  const { card: eliminated, worth } = state.eliminated[move.eliminated] as Eliminated;
  const { leads, cards } = state.piles[move.lead];
  const played = cards[move.played] as Evidence;
  const exchanged = {
    ...withPile(state, move.lead, { cards: cards.with(move.played, eliminated) }),
    eliminated: state.eliminated.with(move.eliminated, { card: played, worth: played.value }),
    track: state.track - worth + played.value,
  };
  const entry = { type: 'exchange', eliminated, played, lead: leads[0] as Lead } as const;
  return killIfExceeded(withEntry(exchanged, entry), move.lead);
}

/** Each has seen the card that they get, so each knows it. */
export function tradeCards(
  state: State,
  { slot, to, theirSlot }: { slot: number; to: number; theirSlot: number },
): State {
  const seen = ({ card }: Held): Held => ({ card, icons: [card.icon], values: [card.value] });
  const [mine, theirs] = [handInTurn(state), state.hands[to] as Held[]];
  const given = withHand(state, to, theirs.with(theirSlot, seen(mine[slot] as Held)));
  const taken = withHand(given, state.turn, mine.with(slot, seen(theirs[theirSlot] as Held)));
  return withEntry(taken, { type: 'trade', slot, to, theirSlot });
}

/** The other of Blackwell's two cards goes under the deck. */
export function keepPicked(state: State, { card }: { card: number }): State {
  const { deck, turn, hands, history } = state;
  return {
    ...withHand(state, turn, [...handInTurn(state), untoldCard(deck[card] as Evidence)]),
    deck: [...deck.slice(2), deck[1 - card] as Evidence],
    history: append(history, { type: 'pick', seat: rightOf(turn, hands.length), to: turn }),
  };
}
