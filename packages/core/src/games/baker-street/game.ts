import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { machine } from './rules/machine.js';
import { MOVES, type BakerStreetMove } from './rules/moves.js';
import { readOptions, type BakerStreetOptions } from './rules/setup.js';
import { rightOf, type BakerStreetState } from './rules/state.js';
import { view, type BakerStreetView } from './rules/view.js';

export interface BakerStreetTypes {
  state: BakerStreetState;
  move: BakerStreetMove;
  view: BakerStreetView;
  options: BakerStreetOptions;
}

export const bakerStreet: Game<BakerStreetTypes> = {
  id: 'baker-street',
  players: { min: 2, max: 4 },
  machine,
  rules: {
    readOptions,
    moveTypes: Object.keys(MOVES) as BakerStreetMove['type'][],
    movesOfType: (type, state, _, like) => MOVES[type](state, like),
    toMove: ({ turn, hands }, phase) => (phase === 'picking' ? rightOf(turn, hands.length) : turn),
    winners: ({ hands }, ending) => (ending === 'solved' ? [...hands.keys()] : []),
    view,
    bots,
  },
};
