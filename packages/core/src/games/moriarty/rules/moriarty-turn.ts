import { Random } from '../../../engine/index.js';
import type { Card } from './cards.js';
import { withEntry, putUnder, type Change } from './changes.js';
import { isProtected, removableBy } from './board-state.js';
import type { MoriartyState as State } from './state.js';
import type { Tile } from './tiles.js';
import { LOOSE, unsolvedIn, without } from './web.js';

/** One for each unsolved Crime, unless Mycroft's power has drawn them already. */
export function drawCards(state: State): Change {
  const { deck, discards, pending } = state;
  if (pending.length) return {};
  const count = unsolvedIn(state.web).length;
  if (count <= deck.length) return { pending: deck.slice(0, count), deck: deck.slice(count) };
  const random = new Random(state.random);
  const cards = [...deck, ...random.shuffle(discards)];
  return {
    pending: cards.slice(0, count),
    deck: cards.slice(count),
    discards: [],
    random: random.state,
  };
}

export function announceCards(state: State): Change {
  return withEntry(state, { type: 'scheme', count: state.pending.length });
}

export function buryCard(state: State, { card }: { card: Card }): Change {
  const { pending, deck } = state;
  return withEntry(
    state,
    { type: 'bury' },
    { pending: pending.toSpliced(pending.indexOf(card), 1), deck: [...deck, card] },
  );
}

export function discardCard({ pending, discards }: State): Change {
  return { pending: pending.slice(1), discards: [...discards, ...pending.slice(0, 1)] };
}

export function removeTile(state: State, { tile }: { tile: Tile }): Change {
  const kidnapped = state.pieces.flatMap((piece, index) => (piece.tile === tile ? index : []));
  return withEntry(
    state,
    { type: 'remove', card: state.pending[0] as Card, tile, kidnapped },
    {
      ...putUnder(state, tile),
      web: without(state.web, tile),
      pieces: state.pieces.map((piece) =>
        piece.tile === tile ? { ...piece, tile: 'moriarty', kidnapped: true } : piece,
      ),
    },
  );
}

/** A card that leaves nothing to choose. */
export function playCard(state: State): Change {
  const { stacks, web } = state;
  const card = state.pending[0] as Card;
  if (card === 'crime') {
    const [tile, ...crime] = stacks.crime;
    if (!tile) return withEntry(state, { type: 'overrun' });
    return withEntry(
      state,
      { type: 'crime', tile },
      { stacks: { ...stacks, crime }, web: { ...web, [tile]: LOOSE } },
    );
  }
  const [tile] = removableBy(state, card);
  if (tile) return removeTile(state, { tile });
  const spared = removableBy({ ...state, pieces: [] }, card).some((each) =>
    isProtected(state, each),
  );
  return withEntry(state, { type: 'miss', card, protected: spared });
}
