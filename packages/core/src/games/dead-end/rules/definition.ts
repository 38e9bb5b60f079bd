import type { GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type DeadEndMove } from './moves.js';
import type { DeadEndState } from './state.js';
import { view, type DeadEndView } from './view.js';

export interface DeadEndTypes {
  state: DeadEndState;
  move: DeadEndMove;
  view: DeadEndView;
  options: object;
}

export const deadEndRules: GameRules<DeadEndTypes> = {
  id: 'dead-end',
  players: { min: 2, max: 4 },
  machine,
  rules: {
    version: 2,
    readOptions: () => ({}),
    moveShapes: MOVE_SHAPES,
    movesOfType: (type, state, phase, like) => MOVES[type](state, phase, like),
    toMove: ({ turn }) => turn,
    // The favourite is always alive, so this is also the owner of the last heirs left.
    winners: ({ owners, favourite }) => [owners[favourite]],
    view,
  },
};
