import { entriesOf, type TableView } from '../../../engine/index.js';
import type { Card } from './cards.js';
import type { BoardState } from './board-state.js';
import { isCommunal, MOST_ACTIONS, type MoriartyEntry, type MoriartyState } from './state.js';
import { STACKS, type Stack, type Tile } from './tiles.js';

export interface MoriartyView extends TableView, BoardState {
  /** How many tiles each stack holds. */
  stacks: Record<Stack | 'crime', number>;
  /** The top tile of each stack, while Irene Adler's power shows them to the viewer. */
  tops: Tile[];
  /** The two tiles to choose from, and then the one that was kept. */
  drawn: readonly Tile[];
  /** How many cards it holds. */
  deck: number;
  discards: readonly Card[];
  /** How many of Moriarty's cards are drawn and not yet played. */
  pending: number;
  /** Those cards, for whoever has Mycroft's power. */
  foreseen: readonly Card[];
  /** The card whose victim is being chosen. */
  card: Card | null;
  actionsLeft: number;
  log: MoriartyEntry[];
}

export function view(state: MoriartyState, table: TableView): MoriartyView {
  const { web, pieces, turn, power, movesLeft, stacks, drawn, discards, pending } = state;
  const { seat, phase } = table;
  const runsPiece = seat !== 'spectator' && (isCommunal(state) || seat === turn % state.players);
  const seesTops = phase === 'drawing' && power === 'adler' && (runsPiece || state.shown);
  return {
    ...table,
    web,
    pieces,
    turn,
    power,
    movesLeft,
    stacks: Object.fromEntries(
      Object.entries(stacks).map(([stack, tiles]) => [stack, tiles.length]),
    ) as MoriartyView['stacks'],
    tops: seesTops ? STACKS.flatMap((stack) => stacks[stack].slice(0, 1)) : [],
    drawn,
    deck: state.deck.length,
    discards,
    pending: pending.length,
    foreseen: power === 'mycroft' && runsPiece ? pending : [],
    card: phase === 'choosing' ? (pending[0] ?? null) : null,
    actionsLeft: MOST_ACTIONS - state.actions,
    log: entriesOf(state.history),
  };
}
