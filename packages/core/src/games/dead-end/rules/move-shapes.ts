import * as v from 'valibot';
import { moveShape, square, wholeNumber, type MoveShapes } from '../../../engine/index.js';
import { DECK, HEIRS } from './cards.js';
import type { DeadEndMove } from './moves.js';

const trapCard = v.picklist(DECK.filter((card) => card !== 'detective'));

/** Game codes count moves in this order, so it never changes. */
export const MOVE_SHAPES: MoveShapes<DeadEndMove> = {
  roll: moveShape('roll'),
  keepPortrait: moveShape('keepPortrait'),
  changePortrait: moveShape('changePortrait'),
  move: moveShape('move', { heir: v.picklist(HEIRS), steps: wholeNumber, to: square }),
  draw: moveShape('draw'),
  keep: moveShape('keep'),
  spring: moveShape('spring', { card: trapCard }),
};
