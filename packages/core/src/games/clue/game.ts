import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { machine } from './rules/machine.js';
import { MOVES, type ClueMove } from './rules/moves.js';
import { readOptions, type ClueOptions } from './rules/setup.js';
import { seatToMove, type ClueState } from './rules/state.js';
import { view, type ClueView } from './rules/view.js';

export interface ClueTypes {
  state: ClueState;
  move: ClueMove;
  view: ClueView;
  options: ClueOptions;
}

export const clue: Game<ClueTypes> = {
  id: 'clue',
  players: { min: 2, max: 6 },
  machine,
  rules: {
    readOptions,
    moveTypes: Object.keys(MOVES) as ClueMove['type'][],
    movesOfType: (type, state, phase) => MOVES[type](state, phase),
    toMove: seatToMove,
    winners: ({ turn }, ending) => (ending === 'solved' ? [turn] : []),
    view,
    bots,
  },
};
