import { best, ofType, type Random, type Strategy } from '../../../engine/index.js';
import type { Square } from '../rules/board.js';
import { springs, TRAPS, type Heir } from '../rules/cards.js';
import type { DeadEndTypes } from '../rules/definition.js';
import type { DeadEndMove } from '../rules/moves.js';
import type { DeadEndView } from '../rules/view.js';
import { evaluatorFor, type Evaluator } from './evaluate.js';

/** It spares a rival's heir one time in so many, so that sparing its own does not reveal the owner. */
const BLUFFS_ONE_IN = 8;

function atTrap(
  view: DeadEndView,
  moves: readonly DeadEndMove[],
  evaluator: Evaluator,
  random: Random,
): DeadEndMove {
  const heir = view.moved as Heir;
  const square = view.pawns[heir] as Square;
  const sparing = view.phase === 'trapping' ? evaluator.draw(heir, square) : 0;
  const bluffs = heir !== view.favourite && sparing >= 0 && !random.below(BLUFFS_ONE_IN);
  const [narrowest] = best(
    ofType(moves, 'spring'),
    ({ card }) => -TRAPS.filter((trap) => springs(card, trap)).length,
  );
  const springsIt = !bluffs && evaluator.spring(heir, square) > sparing;
  return (springsIt && narrowest) || (moves[0] as DeadEndMove);
}

/** Each die goes to a different pawn, so a move is worth its gain and the best left for the other. */
function bestWalk(
  { dice }: DeadEndView,
  moves: readonly DeadEndMove[],
  evaluator: Evaluator,
  random: Random,
): DeadEndMove {
  const ranked = ofType(moves, 'move')
    .map((move) => ({ move, score: evaluator.walk(move.heir, move.to) + random.below(100) / 1e4 }))
    .sort((one, other) => other.score - one.score);
  const leaders = dice.map((die) => {
    const byDie = ranked.filter(({ move }) => move.steps === die);
    return [byDie[0], byDie.find(({ move }) => move.heir !== byDie[0]?.move.heir)];
  });
  const [chosen] = best(ranked, ({ move, score }) => {
    // The total of doubles is neither die, and leaves none.
    const left = leaders[1 - dice.indexOf(move.steps)];
    // Of two moves that go together, the better is made first, while nothing is in its way.
    return 1.01 * score + (left?.find((each) => each?.move.heir !== move.heir)?.score ?? 0);
  });
  return chosen?.move as DeadEndMove;
}

function choose(view: DeadEndView, moves: readonly DeadEndMove[], random: Random): DeadEndMove {
  const evaluator = evaluatorFor(view);
  if (view.phase === 'doubles') {
    return { type: evaluator.portrait > 0 ? 'keepPortrait' : 'changePortrait' };
  }
  return (view.phase === 'moving' ? bestWalk : atTrap)(view, moves, evaluator, random);
}

export const expert: Strategy<DeadEndTypes> = { choose };
