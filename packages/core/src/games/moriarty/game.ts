import type { Game } from '../../match/index.js';
import { bots } from './bots.js';
import { machine } from './machine.js';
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
