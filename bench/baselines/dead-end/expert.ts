import {
  best,
  ofType,
  type Random,
  type Strategy,
} from '../../../packages/core/src/engine/index.js';
import type { Square } from '../../../packages/core/src/games/dead-end/rules/board.js';
import {
  springs,
  TRAPS,
  type Heir,
} from '../../../packages/core/src/games/dead-end/rules/cards.js';
import type { DeadEndTypes } from '../../../packages/core/src/games/dead-end/rules/definition.js';
import type { DeadEndMove } from '../../../packages/core/src/games/dead-end/rules/moves.js';
import type { DeadEndView } from '../../../packages/core/src/games/dead-end/rules/view.js';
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

type Walk = DeadEndMove & { type: 'move' };

/** Each die goes to a different pawn, so a move is worth its gain and the best left for the other. */
export function walkScorer(
  { dice }: DeadEndView,
  moves: readonly DeadEndMove[],
  gainOf: (move: Walk) => number,
): (move: Walk) => number {
  const ranked = ofType(moves, 'move').sort((one, other) => gainOf(other) - gainOf(one));
  const leaders = dice.map((die) => {
    const byDie = ranked.filter(({ steps }) => steps === die);
    return [byDie[0], byDie.find(({ heir }) => heir !== byDie[0]?.heir)];
  });
  return (move) => {
    // The total of doubles is neither die, and leaves none.
    const left = leaders[1 - dice.indexOf(move.steps)]?.find((each) => each?.heir !== move.heir);
    // Of two moves that go together, the better is made first, while nothing is in its way.
    return 1.01 * gainOf(move) + (left ? gainOf(left) : 0);
  };
}

function bestWalk(
  view: DeadEndView,
  moves: readonly DeadEndMove[],
  evaluator: Evaluator,
  random: Random,
): DeadEndMove {
  const walks = ofType(moves, 'move');
  const gains = new Map(
    walks.map((move) => [move, evaluator.walk(move.heir, move.to) + random.below(100) / 1e4]),
  );
  const scoreOf = walkScorer(view, walks, (move) => gains.get(move) as number);
  return best(walks, scoreOf)[0] as DeadEndMove;
}

function choose(view: DeadEndView, moves: readonly DeadEndMove[], random: Random): DeadEndMove {
  const evaluator = evaluatorFor(view);
  if (view.phase === 'doubles') {
    return { type: evaluator.portrait > 0 ? 'keepPortrait' : 'changePortrait' };
  }
  return (view.phase === 'moving' ? bestWalk : atTrap)(view, moves, evaluator, random);
}

export const expert: Strategy<DeadEndTypes> = { choose };
