import { defineGame, type DefinitionOf, type GameRules } from '../../../engine/index.js';
import { machine } from './machine.js';
import { MOVE_SHAPES } from './move-shapes.js';
import { MOVES, type ClueMove } from './moves.js';
import { readOptions, type ClueOptions } from './setup.js';
import { seatToMove, type ClueState } from './state.js';
import { view, type ClueView } from './view.js';

export interface ClueTypes {
  state: ClueState;
  move: ClueMove;
  publicMove?: Exclude<ClueMove, { type: 'show' }> | { type: 'show' };
  view: ClueView;
  options: ClueOptions;
}

export const definition: DefinitionOf<ClueTypes> = {
  id: 'clue',
  players: { min: 2, max: 6 },
  machine,
  readOptions,
  moveShapes: MOVE_SHAPES,
  moves: MOVES,
  toMove: seatToMove,
  seatInTurn: ({ turn }) => turn,
  winners: ({ turn }, ending) => (ending === 'solved' ? [turn] : []),
  view,
};

/** Without its bots, for the analysis and the bots themselves. */
export const clueRules: GameRules<ClueTypes> = defineGame(definition);
