import { defineGame, type DefinitionOf, type GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type BakerStreetMove } from './moves.js';
import { readOptions, type BakerStreetOptions } from './setup.js';
import { rightOf, type BakerStreetState } from './state.js';
import { view, type BakerStreetView } from './view.js';

export interface BakerStreetTypes {
  state: BakerStreetState;
  move: BakerStreetMove;
  publicMove?: Exclude<BakerStreetMove, { type: 'pick' }> | { type: 'pick' };
  view: BakerStreetView;
  options: BakerStreetOptions;
}

export const definition: DefinitionOf<BakerStreetTypes> = {
  id: 'baker-street',
  players: { min: 2, max: 4 },
  machine,
  readOptions,
  moveShapes: MOVE_SHAPES,
  moves: MOVES,
  toMove: ({ turn, hands }, phase) => (phase === 'picking' ? rightOf(turn, hands.length) : turn),
  winners: ({ hands }, ending) => (ending === 'solved' ? [...hands.keys()] : []),
  view,
};

/** Without its bots, for the analysis and the bots themselves. */
export const bakerStreetRules: GameRules<BakerStreetTypes> = defineGame(definition);
