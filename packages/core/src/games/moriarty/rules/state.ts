import type { RandomState, History } from '../../../engine/index.js';
import type { Card, Character } from './cards.js';
import type { BoardState } from './board-state.js';
import type { Stack, Tile } from './tiles.js';

/** `piece` is the piece in turn. */
export type MoriartyEntry = { piece: number } & (
  | { type: 'borrow'; power: Character }
  | { type: 'show'; tiles: Tile[] }
  | { type: 'keep'; tile: Tile }
  | { type: 'move'; path: Tile[]; rescued: number[] }
  | { type: 'jump' | 'straddle'; tile: Tile }
  | { type: 'attach'; tile: Tile; to: Tile; whole: boolean }
  | { type: 'solved' | 'unsolved' | 'crime'; tile: Tile }
  | { type: 'takeBack' | 'approve' | 'veto' | 'bury' | 'overrun' }
  | { type: 'scheme'; count: number }
  | { type: 'remove'; card: Card; tile: Tile; kidnapped: number[] }
  | { type: 'miss'; card: Card; protected: boolean }
);

export type Undo = Pick<BoardState, 'web' | 'pieces' | 'movesLeft'>;

export interface MoriartyState extends BoardState {
  readonly random: RandomState;
  readonly players: number;
  /** Top tile first. */
  readonly stacks: Record<Stack | 'crime', readonly Tile[]>;
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** Moriarty's cards for this turn, drawn and not yet played. */
  readonly pending: readonly Card[];
  /** The two tiles to choose from, and then the one that was kept. */
  readonly drawn: readonly Tile[];
  /** Whether Irene Adler's power has shown the others the tops of the stacks. */
  readonly shown: boolean;
  /** The board before each move and attachment of this turn. */
  readonly undo: readonly Undo[];
  /** Moves and attachments made in this turn, those taken back included. */
  readonly actions: number;
  /** In a game of two, the seat that proposes the communal piece's next turn. */
  readonly proposer: number;
  readonly history: History<MoriartyEntry>;
}

/** Far above real play. It makes every turn, and so every game, end. */
export const MOST_ACTIONS = 100;

export function isCommunal({ players, turn }: Pick<MoriartyState, 'players' | 'turn'>): boolean {
  return players === 2 && turn === 2;
}

export function seatToMove(state: MoriartyState, phase: string): number {
  if (isCommunal(state)) return phase === 'approving' ? 1 - state.proposer : state.proposer;
  return state.turn % state.players;
}
