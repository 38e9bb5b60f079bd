import { attachmentsOf, type Attachment } from './attaching.js';
import type { Card, Character } from './cards.js';
import { destinationsOf, jumpsOf, pieceInTurn, removableBy } from './board-state.js';
import { MOST_ACTIONS, type MoriartyState } from './state.js';
import { STACKS, type Stack, type Tile } from './tiles.js';
import { groupOf, linksOf, tilesIn } from './web.js';

export type MoriartyMove =
  | { type: 'borrow'; power: Character }
  | { type: 'draw'; stack: Stack }
  | { type: 'show' }
  /** `null` only when every stack is empty. */
  | { type: 'keep'; tile: Tile | null }
  | { type: 'endTurn' }
  | { type: 'takeBack' }
  | { type: 'move'; to: Tile }
  | { type: 'jump'; to: Tile }
  | ({ type: 'attach' } & Attachment)
  | { type: 'straddle'; tile: Tile }
  | { type: 'approve' }
  | { type: 'veto' }
  | { type: 'bury'; card: Card }
  | { type: 'reveal' }
  | { type: 'remove'; tile: Tile };

type Moves = (state: MoriartyState, phase: string, like?: MoriartyMove) => MoriartyMove[];

function limited(moves: Moves): Moves {
  return (state, phase, like) => (state.actions < MOST_ACTIONS ? moves(state, phase, like) : []);
}

export const MOVES: Record<MoriartyMove['type'], Moves> = {
  borrow: ({ pieces }) =>
    pieces.flatMap(({ character }) =>
      character === 'hudson' ? [] : { type: 'borrow', power: character },
    ),
  draw({ stacks }) {
    const stocked = STACKS.filter((stack) => stacks[stack].length);
    return (stocked.length ? stocked : STACKS.slice(0, 1)).map((stack) => ({
      type: 'draw',
      stack,
    }));
  },
  show: ({ power, shown, players }) =>
    power === 'adler' && !shown && players > 1 ? [{ type: 'show' }] : [],
  keep: ({ drawn }) => (drawn.length ? drawn : [null]).map((tile) => ({ type: 'keep', tile })),
  endTurn: () => [{ type: 'endTurn' }],
  takeBack: ({ undo }) => (undo.length ? [{ type: 'takeBack' }] : []),
  move: limited((state) => destinationsOf(state).map((to) => ({ type: 'move', to }))),
  jump: limited((state) => jumpsOf(state).map((to) => ({ type: 'jump', to }))),
  attach: limited((state, _, like) => {
    const own = groupOf(state.web, pieceInTurn(state).tile);
    return tilesIn(state.web)
      .filter((tile) => like?.type !== 'attach' || tile === like.tile)
      .flatMap((tile) => attachmentsOf(state, tile, own))
      .map((attachment) => ({ type: 'attach', ...attachment }));
  }),
  straddle(state) {
    const { tile } = pieceInTurn(state);
    const links = linksOf(state.web, tile);
    return (links.length ? links : [tile]).map((each) => ({ type: 'straddle', tile: each }));
  },
  approve: () => [{ type: 'approve' }],
  veto: () => [{ type: 'veto' }],
  bury: ({ pending }) => [...new Set(pending)].map((card) => ({ type: 'bury', card })),
  reveal: () => [{ type: 'reveal' }],
  remove: (state) =>
    removableBy(state, state.pending[0] as Card).map((tile) => ({ type: 'remove', tile })),
};
