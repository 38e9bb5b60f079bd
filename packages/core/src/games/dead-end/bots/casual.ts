import { best, ofType, type Random, type Strategy } from '../../../engine/index.js';
import { trapAt, type Square } from '../rules/board.js';
import type { Heir } from '../rules/cards.js';
import type { DeadEndTypes } from '../rules/definition.js';
import { stepsToDoor, stepsToTraps } from '../rules/movement.js';
import type { DeadEndMove } from '../rules/moves.js';
import type { DeadEndView } from '../rules/view.js';

/** A newcomer, who hides nothing. It is the baseline for the expert, so it stays this simple. */
function choose(view: DeadEndView, moves: readonly DeadEndMove[], random: Random): DeadEndMove {
  const { phase, favourite, pawns } = view;
  const isMine = (heir: Heir): boolean => view.owners[heir] === view.seat;
  if (phase === 'doubles') return { type: isMine(favourite) ? 'keepPortrait' : 'changePortrait' };
  if (phase !== 'moving') {
    const heir = view.moved as Heir;
    const [spring, spare] = ofType(moves, 'spring');
    // It saves its last card for the favourite, or draws to hurry the detective if that is its own.
    const draws = phase === 'trapping' && heir !== favourite && (!spare || isMine(favourite));
    return spring && !draws && !isMine(heir) ? spring : (moves[0] as DeadEndMove);
  }

  function scoreOf({ heir, to }: { heir: Heir; to: Square }): number {
    const from = pawns[heir] as Square;
    const doorward = stepsToDoor(from) - stepsToDoor(to);
    if (heir === favourite && !stepsToDoor(to)) return isMine(heir) ? 1000 : -1000;
    if (heir === favourite && isMine(heir)) return doorward > 0 ? 100 + doorward : -30;
    // Its own heir is safe on a trap while it is the mover, and earns a card.
    if (trapAt(to)) return heir === favourite ? 60 : isMine(heir) ? 40 : 50;
    if (isMine(heir)) return -20;
    return Math.min(...stepsToTraps(from)) - Math.min(...stepsToTraps(to));
  }
  return random.pick(best(ofType(moves, 'move'), scoreOf));
}

export const casual: Strategy<DeadEndTypes> = { choose };
