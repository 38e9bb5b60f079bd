import type { Card, Character } from './cards.js';
import { TILES, type Tile } from './tiles.js';
import { groupOf, isOrphan, tilesIn, type Web } from './web.js';

export interface Piece {
  readonly character: Character;
  readonly tile: Tile;
  readonly kidnapped: boolean;
  /** The tiles that Watson's power protects, until this piece's next turn. */
  readonly guarding: readonly Tile[];
}

/** All that moves and attachments read and change. It is public, so a bot can try them on its view. */
export interface BoardState {
  readonly web: Web;
  readonly pieces: readonly Piece[];
  /** The piece whose turn it is. */
  readonly turn: number;
  /** Whose power it has in this turn. */
  readonly power: Character | null;
  readonly movesLeft: number;
}

export const MOVES_IN_A_TURN = 2;

export function pieceInTurn({ pieces, turn }: BoardState): Piece {
  return pieces[turn] as Piece;
}

export function isOccupied({ pieces }: BoardState, tile: Tile): boolean {
  return pieces.some((piece) => piece.tile === tile || piece.guarding.includes(tile));
}

export function isProtected({ pieces }: BoardState, tile: Tile): boolean {
  return (
    pieces.some(({ guarding }) => guarding.includes(tile)) ||
    pieces.filter((piece) => piece.tile === tile).length > 1
  );
}

/** The tiles that a card could remove now. */
export function removableBy(board: BoardState, card: Card): Tile[] {
  const { web } = board;
  const named = (tile: Tile): boolean =>
    card === 'orphan'
      ? isOrphan(web, tile)
      : card === 'informant'
        ? TILES[tile].kind === card
        : tile === card;
  return tilesIn(web).filter((tile) => named(tile) && !isProtected(board, tile));
}

export function destinationsOf(board: BoardState): Tile[] {
  return board.movesLeft ? groupOf(board.web, pieceInTurn(board).tile).slice(1) : [];
}

export function jumpsOf(board: BoardState): Tile[] {
  const able = board.power === 'lestrade' && board.movesLeft === MOVES_IN_A_TURN;
  return able ? tilesIn(board.web).filter((tile) => tile !== pieceInTurn(board).tile) : [];
}

export function isRescuing(board: BoardState): boolean {
  return pieceInTurn(board).tile === 'moriarty' && board.pieces.some(({ kidnapped }) => kidnapped);
}

/** A piece that leaves Moriarty takes the captives along, and moves no more. Holmes's moves are free. */
export function afterMove(board: BoardState, to: Tile): Pick<BoardState, 'pieces' | 'movesLeft'> {
  const { pieces, turn, power, movesLeft } = board;
  const rescuing = isRescuing(board);
  return {
    pieces: pieces.map((piece, index) =>
      index === turn || (rescuing && piece.kidnapped)
        ? { ...piece, tile: to, kidnapped: false }
        : piece,
    ),
    movesLeft: power === 'holmes' ? movesLeft : rescuing ? 0 : movesLeft - 1,
  };
}

export function afterJump(board: BoardState, to: Tile): Pick<BoardState, 'pieces' | 'movesLeft'> {
  return {
    pieces: board.pieces.with(board.turn, { ...pieceInTurn(board), tile: to }),
    movesLeft: 0,
  };
}
