import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { machine } from './rules/machine.js';
import { MOVES, type MoriartyMove } from './rules/moves.js';
import { readOptions, type MoriartyOptions } from './rules/setup.js';
import { seatToMove, type MoriartyState } from './rules/state.js';
import { view, type MoriartyView } from './rules/view.js';

export interface MoriartyTypes {
  state: MoriartyState;
  move: MoriartyMove;
  view: MoriartyView;
  options: MoriartyOptions;
}

export const moriarty: Game<MoriartyTypes> = {
  id: 'moriarty',
  players: { min: 1, max: 6 },
  machine,
  rules: {
    readOptions,
    moveTypes: Object.keys(MOVES) as MoriartyMove['type'][],
    movesOfType: (type, state, _, like) => MOVES[type](state, like),
    toMove: seatToMove,
    winners: ({ players }, ending) => (ending === 'solved' ? [...Array(players).keys()] : []),
    view,
    bots,
  },
};
