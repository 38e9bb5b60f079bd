import type { GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type BakerStreetMove } from './moves.js';
import { readOptions, type BakerStreetOptions } from './setup.js';
import { rightOf, type BakerStreetState } from './state.js';
import { view, type BakerStreetView } from './view.js';

export interface BakerStreetTypes {
  state: BakerStreetState;
  move: BakerStreetMove;
  view: BakerStreetView;
  options: BakerStreetOptions;
}

export const bakerStreetRules: GameRules<BakerStreetTypes> = {
  id: 'baker-street',
  players: { min: 2, max: 4 },
  machine,
  rules: {
    version: 1,
    readOptions,
    moveShapes: MOVE_SHAPES,
    movesOfType: (type, state, _, like) => MOVES[type](state, like),
    toMove: ({ turn, hands }, phase) => (phase === 'picking' ? rightOf(turn, hands.length) : turn),
    winners: ({ hands }, ending) => (ending === 'solved' ? [...hands.keys()] : []),
    view,
  },
};
