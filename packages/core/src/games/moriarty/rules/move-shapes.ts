import * as v from 'valibot';
import { moveShape, wholeNumber, type MoveShapes } from '../../../engine/index.js';
import { CHARACTERS, DECK } from './cards.js';
import { STACKS, TILES, type Tile } from './tiles.js';
import type { MoriartyMove } from './moves.js';

const tile = v.picklist(Object.keys(TILES) as Tile[]);

/** Game codes count moves in this order, so it never changes. */
export const MOVE_SHAPES: MoveShapes<MoriartyMove> = {
  borrow: moveShape('borrow', { power: v.picklist(CHARACTERS) }),
  draw: moveShape('draw', { stack: v.picklist(STACKS) }),
  show: moveShape('show'),
  keep: moveShape('keep', { tile: v.nullable(tile) }),
  endTurn: moveShape('endTurn'),
  takeBack: moveShape('takeBack'),
  move: moveShape('move', { to: tile }),
  jump: moveShape('jump', { to: tile }),
  attach: moveShape('attach', { tile, edge: wholeNumber, onto: wholeNumber, whole: v.boolean() }),
  straddle: moveShape('straddle', { tile }),
  approve: moveShape('approve'),
  veto: moveShape('veto'),
  bury: moveShape('bury', { card: v.picklist(DECK) }),
  reveal: moveShape('reveal'),
  remove: moveShape('remove', { tile }),
};
