import { afterAttaching, type Attachment } from './attaching.js';
import type { Character } from './cards.js';
import { withEntry, putUnder, type Change } from './changes.js';
import { afterJump, afterMove, MOVES_IN_A_TURN, pieceInTurn } from './board-state.js';
import { isCommunal, type MoriartyState as State, type Undo } from './state.js';
import { STACKS, type Stack, type Tile } from './tiles.js';
import { explore, LOOSE, pathBack, without } from './web.js';

export function beginTurn(state: State): Change {
  const piece = pieceInTurn(state);
  return {
    pieces: state.pieces.with(state.turn, { ...piece, guarding: [] }),
    power: piece.kidnapped ? null : piece.character,
  };
}

export function borrowPower(state: State, { power }: { power: Character }): Change {
  return withEntry(state, { type: 'borrow', power }, { power });
}

export function showTops(state: State): Change {
  return withEntry(
    state,
    { type: 'show', tiles: STACKS.flatMap((stack) => state.stacks[stack].slice(0, 1)) },
    { shown: true },
  );
}

export function drawTwo({ stacks }: State, { stack }: { stack: Stack }): Change {
  return {
    drawn: stacks[stack].slice(0, 2),
    stacks: { ...stacks, [stack]: stacks[stack].slice(2) },
    shown: false,
  };
}

export function keepTile(state: State, { tile }: { tile: Tile | null }): Change {
  if (!tile) return {};
  const returned = putUnder(
    state,
    state.drawn.find((each) => each !== tile),
  );
  return withEntry(
    state,
    { type: 'keep', tile },
    { ...returned, drawn: [tile], web: { ...state.web, [tile]: LOOSE } },
  );
}

export function remember({ web, pieces, movesLeft, undo, actions }: State): Change {
  return { undo: [...undo, { web, pieces, movesLeft }], actions: actions + 1 };
}

export function movePiece(state: State, { to }: { to: Tile }): Change {
  const moved = afterMove(state, to);
  const rescued = state.pieces.flatMap((piece, index) =>
    piece.kidnapped && !moved.pieces[index]?.kidnapped ? index : [],
  );
  return withEntry(
    state,
    { type: 'move', path: pathBack(explore(state.web, to), pieceInTurn(state).tile), rescued },
    moved,
  );
}

export function jumpPiece(state: State, { to }: { to: Tile }): Change {
  return withEntry(state, { type: 'jump', tile: to }, afterJump(state, to));
}

export function attachTile(state: State, attachment: Attachment): Change {
  const { tile, whole } = attachment;
  return withEntry(
    state,
    { type: 'attach', tile, to: pieceInTurn(state).tile, whole },
    { web: afterAttaching(state, attachment) },
  );
}

export function takeBack(state: State): Change {
  return withEntry(
    state,
    { type: 'takeBack' },
    { ...state.undo.at(-1), undo: state.undo.slice(0, -1) },
  );
}

export function straddleTile(state: State, { tile }: { tile: Tile }): Change {
  const piece = pieceInTurn(state);
  const guarding = [...new Set([piece.tile, tile])];
  return withEntry(
    state,
    { type: 'straddle', tile },
    { pieces: state.pieces.with(state.turn, { ...piece, guarding }) },
  );
}

export function approveTurn(state: State): Change {
  return withEntry(state, { type: 'approve' });
}

/** The turn is undone, and the tile that it drew goes under its stack. */
export function skipTurn(state: State): Change {
  const { web, pieces }: Undo = state.undo[0] ?? state;
  const [kept] = state.drawn;
  return withEntry(
    state,
    { type: 'veto' },
    {
      ...putUnder(state, kept),
      web: kept ? without(web, kept) : web,
      pieces: pieces.map((piece, index) =>
        index === state.turn ? { ...piece, guarding: [] } : piece,
      ),
      drawn: [],
    },
  );
}

export function passTurn(state: State): Change {
  const { turn, pieces, proposer } = state;
  return {
    turn: (turn + 1) % pieces.length,
    proposer: isCommunal(state) ? 1 - proposer : proposer,
    movesLeft: MOVES_IN_A_TURN,
    drawn: [],
    undo: [],
    actions: 0,
  };
}
