import { defineGame, type DefinitionOf, type GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type MoriartyMove } from './moves.js';
import { readOptions, type MoriartyOptions } from './setup.js';
import { seatToMove, type MoriartyState } from './state.js';
import { view, type MoriartyView } from './view.js';

export interface MoriartyTypes {
  state: MoriartyState;
  move: MoriartyMove;
  publicMove?: Exclude<MoriartyMove, { type: 'bury' }> | { type: 'bury' };
  view: MoriartyView;
  options: MoriartyOptions;
}

export const definition: DefinitionOf<MoriartyTypes> = {
  id: 'moriarty',
  players: { min: 1, max: 6 },
  machine,
  readOptions,
  moveShapes: MOVE_SHAPES,
  moves: MOVES,
  toMove: seatToMove,
  winners: ({ players }, ending) => (ending === 'solved' ? [...Array(players).keys()] : []),
  view,
};

/** Without its bots, for the analysis and the bots themselves. */
export const moriartyRules: GameRules<MoriartyTypes> = defineGame(definition);
