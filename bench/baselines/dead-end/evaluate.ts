import { trapAt, type Square } from '../../../packages/core/src/games/dead-end/rules/board.js';
import {
  HEIRS,
  springs,
  type Heir,
} from '../../../packages/core/src/games/dead-end/rules/cards.js';
import {
  stepsToDoor,
  stepsToTraps,
} from '../../../packages/core/src/games/dead-end/rules/movement.js';
import { ownerOddsOf } from './owner-inference.js';
import type { DeadEndView } from '../../../packages/core/src/games/dead-end/rules/view.js';

// Scores are roughly in hundredths of a win.
const RIVAL_LOST = 8;
const OWN_LOST = 14;
const PORTRAIT = 40;
/** A first trap card. Each one in hand makes the next worth less. */
const CARD = 5.5;
/** The score for standing at the door. It fades with each step away. */
const AT_DOOR = { ownFavourite: 100, rivalFavourite: 35, own: 8, rival: 1.5, fade: 0.85 };
const BY_TRAP = { ownFavourite: 15, rivalFavourite: 3, own: 4, rival: 1 };
/** The score for a draw with the detective at the door. It fades with each step that he has left. */
const CLOCK = { draw: 60, fade: 0.7 };
/** Nine of the nineteen trap cards spring any one trap. */
const LUCKY_DRAW = 9 / 19;

/** What each choice is worth to one seat, from its view. */
export interface Evaluator {
  /** The score of the favourite, against an heir picked at random. */
  portrait: number;
  /** The score of springing the trap under an heir, card spent, against leaving them there. */
  spring(heir: Heir, square: Square): number;
  /** The score of drawing for an heir on a trap, and then springing it if that is possible and wise. */
  draw(heir: Heir, square: Square): number;
  walk(heir: Heir, to: Square): number;
}

/** How easily a die lands a pawn on a trap from here. On one, it must leave and come back. */
function trapRiskAt(square: Square): number {
  const steps = Math.min(...stepsToTraps(square));
  return steps ? (steps > 6 ? 0.3 : 1 - steps / 12) : 0.5;
}

export function evaluatorFor(view: DeadEndView): Evaluator {
  const { favourite, pawns, hand } = view;
  const seat = view.seat as number;
  const ownerOdds = ownerOddsOf(view);
  const mine = (heir: Heir): number => ownerOdds[heir][seat] as number;
  const living = HEIRS.filter((heir) => pawns[heir]);
  const portrait =
    mine(favourite) - living.reduce((sum, heir) => sum + mine(heir), 0) / living.length;
  const clock = CLOCK.draw * CLOCK.fade ** view.detective;
  const card = CARD / (1 + 0.2 * hand.length);
  // The favourite is likeliest to get away when their holder seems to be the next to play.
  let next = seat;
  do next = (next + 1) % view.players;
  while (view.out.includes(next));
  const threat = 1 - mine(favourite) + (ownerOdds[favourite][next] as number);

  function positionScore(heir: Heir, square: Square): number {
    const ours = mine(heir);
    const theirs = 1 - ours;
    const door = AT_DOOR.fade ** stepsToDoor(square);
    const trapRisk = trapRiskAt(square);
    return heir === favourite
      ? door * (ours * AT_DOOR.ownFavourite - threat * AT_DOOR.rivalFavourite) +
          trapRisk * (theirs * BY_TRAP.rivalFavourite - ours * BY_TRAP.ownFavourite)
      : door * (ours * AT_DOOR.own - theirs * AT_DOOR.rival) +
          trapRisk * (theirs * BY_TRAP.rival - ours * BY_TRAP.own);
  }

  function spring(heir: Heir, square: Square): number {
    const death = (1 - mine(heir)) * RIVAL_LOST - mine(heir) * OWN_LOST;
    const newPortrait = heir === favourite ? portrait * (PORTRAIT + clock) : 0;
    return death - newPortrait - card - positionScore(heir, square);
  }

  // A draw may bring on the detective, who is welcome only if the favourite is ours.
  const draw = (heir: Heir, square: Square): number =>
    card + portrait * clock + LUCKY_DRAW * Math.max(0, spring(heir, square));

  function walk(heir: Heir, to: Square): number {
    if (!stepsToDoor(to)) return 1000 * (mine(heir) - 0.6);
    const gain = positionScore(heir, to) - positionScore(heir, pawns[heir] as Square);
    const trap = trapAt(to);
    if (!trap) return gain;
    const armed = hand.some((each) => springs(each, trap));
    return gain + Math.max(draw(heir, to), armed ? spring(heir, to) : -Infinity);
  }

  return { portrait, spring, draw, walk };
}
