import { stepwise, type Strategy } from '../../../engine/index.js';
import type { BakerStreetTypes } from '../rules/definition.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import { moveScorer } from './move-scores.js';
import { bestSafeMove } from './safe-moves.js';

/** Takes the move that leaves the best chance of winning. */
export const expert: Required<Strategy<BakerStreetTypes>> = stepwise<BakerStreetTypes>(
  function* (view, moves) {
    const scoreOf = moveScorer(view);
    const scores = new Map<Move, number>();
    let best = 0;
    for (const move of moves) {
      const score = yield* scoreOf(move, best);
      scores.set(move, score);
      best = Math.max(best, score);
    }
    return bestSafeMove(view, moves, (move) => scores.get(move) as number);
  },
);
