import { best, ofType, stepwise } from '../../../engine/index.js';
import type { Random, Work } from '../../../engine/index.js';
import type { Square } from '../rules/board.js';
import type { Heir, Trap } from '../rules/cards.js';
import type { DeadEndTypes } from '../rules/definition.js';
import type { DeadEndMove } from '../rules/moves.js';
import type { DeadEndView } from '../rules/view.js';
import { cardToSpend, evaluatorFor, type Evaluator } from './evaluate.js';

/** Where it costs little, it sometimes spares a rival's heir, so that sparing its own reveals less. */
const BLUFF = { oneIn: 4, greatestCost: 2 };

function atTrap(
  view: DeadEndView,
  moves: readonly DeadEndMove[],
  evaluator: Evaluator,
  random: Random,
): DeadEndMove {
  const heir = view.moved as Heir;
  const hasDrawn = view.phase === 'deciding';
  const card = cardToSpend(view.hand.slice(hasDrawn ? -1 : 0), view.trap as Trap);
  const spare = moves.find(({ type }) => type !== 'spring') as DeadEndMove;
  if (!card) return spare;
  const gain =
    evaluator.spring(heir, card) -
    (hasDrawn ? 0 : evaluator.draw(heir, view.pawns[heir] as Square));
  const bluffs = heir !== view.favourite && !random.below(BLUFF.oneIn);
  return gain > (bluffs ? BLUFF.greatestCost : 0) ? { type: 'spring', card } : spare;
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

/** What each walk gains by itself. */
export function* gainsOf(
  moves: readonly DeadEndMove[],
  evaluator: Evaluator,
): Work<(move: Walk) => number> {
  const gains = new Map<Walk, number>();
  for (const move of ofType(moves, 'move')) {
    gains.set(move, evaluator.walk(move.heir, move.to));
    yield;
  }
  return (move) => gains.get(move) ?? evaluator.walk(move.heir, move.to);
}

function* think(
  view: DeadEndView,
  moves: readonly DeadEndMove[],
  random: Random,
): Work<DeadEndMove> {
  const evaluator = evaluatorFor(view);
  if (view.phase === 'doubles')
    return { type: evaluator.portrait > 0 ? 'keepPortrait' : 'changePortrait' };
  if (view.phase !== 'moving') return atTrap(view, moves, evaluator, random);
  const scoreOf = walkScorer(view, moves, yield* gainsOf(moves, evaluator));
  return random.pick(best(ofType(moves, 'move'), scoreOf));
}

export const expert = stepwise<DeadEndTypes>(think);
