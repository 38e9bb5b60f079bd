import type { GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type MoriartyMove } from './moves.js';
import { readOptions, type MoriartyOptions } from './setup.js';
import { seatToMove, type MoriartyState } from './state.js';
import { view, type MoriartyView } from './view.js';

export interface MoriartyTypes {
  state: MoriartyState;
  move: MoriartyMove;
  view: MoriartyView;
  options: MoriartyOptions;
}

export const moriartyRules: GameRules<MoriartyTypes> = {
  id: 'moriarty',
  players: { min: 1, max: 6 },
  machine,
  rules: {
    version: 1,
    readOptions,
    moveShapes: MOVE_SHAPES,
    movesOfType: (type, state, _, like) => MOVES[type](state, like),
    toMove: seatToMove,
    winners: ({ players }, ending) => (ending === 'solved' ? [...Array(players).keys()] : []),
    view,
  },
};
