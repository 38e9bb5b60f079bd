import { defineGame, type DefinitionOf, type GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type DeadEndMove } from './moves.js';
import type { DeadEndState } from './state.js';
import { view, type DeadEndView } from './view.js';

export interface DeadEndTypes {
  state: DeadEndState;
  move: DeadEndMove;
  publicMove?: DeadEndMove;
  view: DeadEndView;
  options: object;
}

export const definition: DefinitionOf<DeadEndTypes> = {
  id: 'dead-end',
  players: { min: 2, max: 4 },
  machine,
  version: 2,
  moveShapes: MOVE_SHAPES,
  moves: MOVES,
  toMove: ({ turn }) => turn,
  // The favourite is always alive, so this is also the owner of the last heirs left.
  winners: ({ owners, favourite }) => [owners[favourite]],
  view,
};

/** Without its bots, for the analysis and the bots themselves. */
export const deadEndRules: GameRules<DeadEndTypes> = defineGame(definition);
