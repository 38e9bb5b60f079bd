import * as v from 'valibot';
import { moveShape, square, type MoveShapes } from '../../../engine/index.js';
import { CARDS, ROOMS, SUSPECTS, WEAPONS } from './cards.js';
import type { ClueMove } from './moves.js';

const [suspect, weapon, room] = [v.picklist(SUSPECTS), v.picklist(WEAPONS), v.picklist(ROOMS)];

/** Game codes count moves in this order, so it never changes. */
export const MOVE_SHAPES: MoveShapes<ClueMove> = {
  roll: moveShape('roll'),
  takePassage: moveShape('takePassage'),
  wait: moveShape('wait'),
  move: moveShape('move', { to: v.union([room, square]) }),
  decline: moveShape('decline'),
  suggest: moveShape('suggest', { suspect, weapon }),
  show: moveShape('show', { card: v.picklist(CARDS) }),
  pass: moveShape('pass'),
  endTurn: moveShape('endTurn'),
  accuse: moveShape('accuse', { suspect, weapon, room }),
};
