import type { Judge, Scores, Work } from '../../../engine/index.js';
import { markAt, type Square } from '../rules/board.js';
import type { Heir } from '../rules/cards.js';
import type { DeadEndTypes } from '../rules/definition.js';
import type { DeadEndMove } from '../rules/moves.js';
import type { DeadEndView } from '../rules/view.js';
import { evaluatorFor } from './evaluate.js';
import { gainsOf, walkScorer } from './expert.js';

/** In hundredths of a win. */
const MARGIN = 2;

const leaves = (move: DeadEndMove): move is DeadEndMove & { type: 'move' } =>
  move.type === 'move' && markAt(move.to) === 'D';

function* scores(view: DeadEndView, moves: readonly DeadEndMove[]): Work<Scores<DeadEndMove>> {
  const evaluator = evaluatorFor(view);
  const ofWalk = walkScorer(view, moves, yield* gainsOf(moves, evaluator));
  const heir = view.moved as Heir;
  function scoreOf(move: DeadEndMove): number {
    if (move.type === 'move') return ofWalk(move);
    if (move.type === 'spring') return evaluator.spring(heir, move.card);
    if (move.type === 'draw') return evaluator.draw(heir, view.pawns[heir] as Square);
    return move.type === 'keepPortrait' ? 40 * evaluator.portrait : 0;
  }
  return { scoreOf, margin: () => MARGIN };
}

export const judge: Judge<DeadEndTypes> = {
  scores,
  proofOf({ owners, seat, players, dice }, moves, move) {
    const wins = (each: DeadEndMove): boolean => leaves(each) && owners[each.heir] === seat;
    if (wins(move)) return 'wins';
    // With two players, an heir may be the seat's own without its knowing.
    if (leaves(move) && players > 2) return 'loses';
    // With another die to come the win may still be there, unless that heir has now moved.
    const isLast = (each: DeadEndMove): boolean =>
      dice.length === 1 || (leaves(each) && move.type === 'move' && move.heir === each.heir);
    return moves.some((each) => wins(each) && isLast(each)) ? 'missesWin' : undefined;
  },
};
