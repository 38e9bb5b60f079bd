import type { Game } from '../../match/index.js';
import { bots } from './bots.js';
import { machine } from './machine.js';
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
