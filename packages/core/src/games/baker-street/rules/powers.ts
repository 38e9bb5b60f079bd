import { append } from '../../../engine/index.js';
import { KINDS, type Evidence, type Kind, type Lead } from './cards.js';
import {
  killIfExceeded,
  moveHolmes,
  note,
  shuffleIn,
  withHand,
  withPile,
  type Change,
} from './changes.js';
import { handInTurn, rightOf, unknown } from './state.js';
import type { BakerStreetState as State, Eliminated, Held } from './state.js';

export function spendPower({ spent, turn }: State): Change {
  return { spent: [...spent, turn] };
}

export function distractHolmes(state: State): Change {
  return moveHolmes(state, 1, note(state, { type: 'distract' }));
}

export function turnLeadsUp(state: State): Change {
  const piles = KINDS.map((kind) => [
    kind,
    { ...state.piles[kind], faceUp: state.piles[kind].leads.length },
  ]);
  return note(state, { type: 'foresee' }, { piles: Object.fromEntries(piles) });
}

export function noteSniff(state: State): Change {
  return note(state, { type: 'sniff' });
}

export function leaveCard(state: State): Change {
  return note(state, { type: 'leave' });
}

export function buryCard(state: State): Change {
  const { deck } = state;
  return note(state, { type: 'bury' }, { deck: [...deck.slice(1), ...deck.slice(0, 1)] });
}

export function recoverCard(state: State, { eliminated }: { eliminated: number }): Change {
  const { card, worth } = state.eliminated[eliminated] as Eliminated;
  return note(
    state,
    { type: 'recover', card },
    {
      ...shuffleIn(state, [card]),
      eliminated: state.eliminated.toSpliced(eliminated, 1),
      track: state.track - worth,
    },
  );
}

export function exchangeCards(
  state: State,
  move: { eliminated: number; lead: Kind; played: number },
): Change {
  const { card: eliminated, worth } = state.eliminated[move.eliminated] as Eliminated;
  const { leads, cards } = state.piles[move.lead];
  const played = cards[move.played] as Evidence;
  const exchanged = note(
    state,
    { type: 'exchange', eliminated, played, lead: leads[0] as Lead },
    {
      ...withPile(state, move.lead, { cards: cards.with(move.played, eliminated) }),
      eliminated: state.eliminated.with(move.eliminated, { card: played, worth: played.value }),
      track: state.track - worth + played.value,
    },
  );
  return killIfExceeded(state, move.lead, exchanged);
}

/** Each has seen the card that they get, so each knows it. */
export function tradeCards(
  state: State,
  { slot, to, theirSlot }: { slot: number; to: number; theirSlot: number },
): Change {
  const seen = ({ card }: Held): Held => ({ card, icons: [card.icon], values: [card.value] });
  const [mine, theirs] = [handInTurn(state), state.hands[to] as Held[]];
  const given = withHand(state, to, theirs.with(theirSlot, seen(mine[slot] as Held)));
  const taken = withHand(given, state.turn, mine.with(slot, seen(theirs[theirSlot] as Held)));
  return note(state, { type: 'trade', slot, to, theirSlot }, taken);
}

/** The other of Blackwell's two cards goes under the deck. */
export function keepPicked(state: State, { card }: { card: number }): Change {
  const { deck, turn, hands, history } = state;
  return {
    ...withHand(state, turn, [...handInTurn(state), unknown(deck[card] as Evidence)]),
    deck: [...deck.slice(2), deck[1 - card] as Evidence],
    history: append(history, { type: 'pick', seat: rightOf(turn, hands.length), to: turn }),
  };
}
