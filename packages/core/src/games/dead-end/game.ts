import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { machine } from './rules/machine.js';
import { MOVES, type DeadEndMove } from './rules/moves.js';
import type { DeadEndState } from './rules/state.js';
import { view, type DeadEndView } from './rules/view.js';

export interface DeadEndTypes {
  state: DeadEndState;
  move: DeadEndMove;
  view: DeadEndView;
  options: object;
}

export const deadEnd: Game<DeadEndTypes> = {
  id: 'dead-end',
  players: { min: 2, max: 4 },
  machine,
  rules: {
    readOptions: () => ({}),
    moveTypes: Object.keys(MOVES) as DeadEndMove['type'][],
    movesOfType: (type, state, phase, like) => MOVES[type](state, phase, like),
    toMove: ({ turn }) => turn,
    // The favourite is always alive, so this is also the owner of the last heirs left.
    winners: ({ owners, favourite }) => [owners[favourite]],
    view,
    bots,
  },
};
