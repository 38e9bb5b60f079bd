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
export interface Field {
  readonly web: Web;
  readonly pieces: readonly Piece[];
  /** The piece whose turn it is. */
  readonly turn: number;
  /** Whose power it has in this turn. */
  readonly power: Character | null;
  readonly movesLeft: number;
}

export const MOVES_IN_A_TURN = 2;

export function pieceInTurn({ pieces, turn }: Field): Piece {
  return pieces[turn] as Piece;
}

export function isOccupied({ pieces }: Field, tile: Tile): boolean {
  return pieces.some((piece) => piece.tile === tile || piece.guarding.includes(tile));
}

export function isProtected({ pieces }: Field, tile: Tile): boolean {
  return (
    pieces.some(({ guarding }) => guarding.includes(tile)) ||
    pieces.filter((piece) => piece.tile === tile).length > 1
  );
}

/** The tiles that a card could remove now. */
export function victimsOf(field: Field, card: Card): Tile[] {
  const { web } = field;
  const named = (tile: Tile): boolean =>
    card === 'orphan'
      ? isOrphan(web, tile)
      : card === 'informant'
        ? TILES[tile].kind === card
        : tile === card;
  return tilesIn(web).filter((tile) => named(tile) && !isProtected(field, tile));
}

export function destinationsOf(field: Field): Tile[] {
  return field.movesLeft ? groupOf(field.web, pieceInTurn(field).tile).slice(1) : [];
}

export function jumpsOf(field: Field): Tile[] {
  const able = field.power === 'lestrade' && field.movesLeft === MOVES_IN_A_TURN;
  return able ? tilesIn(field.web).filter((tile) => tile !== pieceInTurn(field).tile) : [];
}

export function isRescuing(field: Field): boolean {
  return pieceInTurn(field).tile === 'moriarty' && field.pieces.some(({ kidnapped }) => kidnapped);
}

/** A piece that leaves Moriarty takes the captives along, and moves no more. Holmes never tires. */
export function afterMove(field: Field, to: Tile): Pick<Field, 'pieces' | 'movesLeft'> {
  const { pieces, turn, power, movesLeft } = field;
  const rescuing = isRescuing(field);
  return {
    pieces: pieces.map((piece, index) =>
      index === turn || (rescuing && piece.kidnapped)
        ? { ...piece, tile: to, kidnapped: false }
        : piece,
    ),
    movesLeft: power === 'holmes' ? movesLeft : rescuing ? 0 : movesLeft - 1,
  };
}

export function afterJump(field: Field, to: Tile): Pick<Field, 'pieces' | 'movesLeft'> {
  return {
    pieces: field.pieces.with(field.turn, { ...pieceInTurn(field), tile: to }),
    movesLeft: 0,
  };
}
