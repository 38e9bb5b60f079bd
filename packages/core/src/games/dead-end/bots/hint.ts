import { Random, type Work } from '../../../engine/index.js';
import { trapAt, type Square } from '../rules/board.js';
import { springs, type Heir } from '../rules/cards.js';
import { stepsToDoor, stepsToTraps } from '../rules/movement.js';
import type { DeadEndMove } from '../rules/moves.js';
import type { DeadEndView } from '../rules/view.js';
import { expert } from './expert.js';

/** Why the expert makes a move. "Own" is an heir whose card the viewer has seen in their hand. */
export type Reason =
  | 'escape'
  | 'favouriteToDoor'
  | 'ownToDoor'
  | 'ownFromTraps'
  | 'ownToDraw'
  | 'rivalToSpring'
  | 'rivalToDraw'
  | 'rivalFromDoor'
  | 'rivalToTraps'
  | 'leastHarm'
  | 'keepOwnPortrait'
  | 'keepPortrait'
  | 'changePortrait'
  | 'springFavourite'
  | 'spring'
  | 'spareOwn'
  | 'spare';

function reasonToWalk(view: DeadEndView, heir: Heir, to: Square): Reason {
  const from = view.pawns[heir] as Square;
  const trap = trapAt(to);
  const doorward = stepsToDoor(from) - stepsToDoor(to);
  const trapward = Math.min(...stepsToTraps(from)) - Math.min(...stepsToTraps(to));
  if (!stepsToDoor(to)) return 'escape';
  if (view.owners[heir] === view.seat) {
    if (trap) return 'ownToDraw';
    if (doorward > 0) return heir === view.favourite ? 'favouriteToDoor' : 'ownToDoor';
    return trapward < 0 ? 'ownFromTraps' : 'leastHarm';
  }
  if (trap) return view.hand.some((card) => springs(card, trap)) ? 'rivalToSpring' : 'rivalToDraw';
  if (doorward < 0) return 'rivalFromDoor';
  return trapward > 0 ? 'rivalToTraps' : 'leastHarm';
}

function reasonFor(view: DeadEndView, move: DeadEndMove): Reason {
  const isOwn = (heir: Heir | null): boolean => !!heir && view.owners[heir] === view.seat;
  switch (move.type) {
    case 'move':
      return reasonToWalk(view, move.heir, move.to);
    case 'keepPortrait':
      return isOwn(view.favourite) ? 'keepOwnPortrait' : 'keepPortrait';
    case 'changePortrait':
      return 'changePortrait';
    case 'spring':
      return view.moved === view.favourite ? 'springFavourite' : 'spring';
    default:
      return isOwn(view.moved) ? 'spareOwn' : 'spare';
  }
}

/** There must be a choice of moves. */
export function* hintFor(
  view: DeadEndView,
  legalMoves: readonly DeadEndMove[],
): Work<{ move: DeadEndMove; reason: Reason }> {
  const move = yield* expert.think(view, legalMoves, Random.seeded(`hint ${view.step}`));
  return { move, reason: reasonFor(view, move) };
}
