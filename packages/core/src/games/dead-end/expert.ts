import { best, ofType, type Chance, type Strategy } from '../../match/index.js';
import { trapAt, type Square } from './board.js';
import { HEIRS, springs, TRAPS, type Heir, type TrapCard } from './cards.js';
import type { DeadEndTypes } from './game.js';
import { stepsToDoor, stepsToTraps } from './movement.js';
import type { DeadEndMove } from './moves.js';
import { suspicionsOf } from './suspicions.js';
import type { DeadEndView } from './view.js';

/** Worths are in hundredths of a win, roughly. */
export const W = {
  kill: 8,
  killFav: 10,
  own: 14,
  card: 2,
  fav: 60,
  favFoe: 50,
  decay: 0.85,
  doorOther: 6,
  doorFoe: 2,
  risk: 4,
  riskFav: 15,
  lure: 1,
  clock: 60,
  clockDecay: 0.7,
  bluff: 4,
  threat: 1,
  feint: 1,
};
/** Nine of the nineteen trap cards spring any one trap. */
const LUCKY_DRAW = 9 / 19;

const reachOf = (trap: number): number => (trap ? (trap > 6 ? 0.3 : 1 - trap / 12) : 0.5);

function choose(view: DeadEndView, moves: readonly DeadEndMove[], chance: Chance): DeadEndMove {
  const { phase, favourite, pawns, hand, detective } = view;
  const seat = view.seat as number;
  const suspicions = suspicionsOf(view);
  const mine = (heir: Heir): number => suspicions[heir][seat] as number;
  const living = HEIRS.filter((heir) => pawns[heir]);
  const share = living.reduce((sum, heir) => sum + mine(heir), 0) / living.length;
  const nearDoor = (square: Square): number => W.decay ** stepsToDoor(square);

  if (phase === 'doubles') {
    return { type: mine(favourite) > share ? 'keepPortrait' : 'changePortrait' };
  }

  /** A draw brings a card, and may bring the detective, who is welcome if the favourite is ours. */
  const drawWorth = W.card + W.clock * (mine(favourite) - share) * W.clockDecay ** detective;

  /** What it is worth to have the pawn on a square, until somebody moves it again. */
  function standing(heir: Heir, square: Square): number {
    const ours = mine(heir);
    const door = nearDoor(square);
    const peril = reachOf(Math.min(...stepsToTraps(square)));
    if (heir !== favourite) {
      return (
        ours * (W.doorOther * door - W.risk * peril) +
        (1 - ours) * (W.lure * peril - W.doorFoe * door)
      );
    }
    // An escape is likeliest when the favourite's owner seems to be the next to play.
    const next = suspicions[heir][(seat + 1) % view.players] as number;
    return (
      ours * (W.fav * door - W.riskFav * peril) -
      (1 - ours + W.threat * next) * W.favFoe * door +
      (1 - ours) * W.lure * 3 * peril
    );
  }

  function killWorth(heir: Heir): number {
    const ours = mine(heir);
    const portrait =
      heir === favourite
        ? (share - ours) * (4 * W.killFav + W.clock * W.clockDecay ** detective)
        : 0;
    return (1 - ours) * W.kill - ours * W.own + portrait;
  }

  if (phase !== 'moving') {
    const heir = view.moved as Heir;
    const worth = killWorth(heir) - standing(heir, pawns[heir] as Square);
    // Sparing a rival now and then makes it no confession to spare one's own.
    const bluffs = heir !== favourite && drawWorth > 0 && !chance.below(W.bluff * 2);
    const pass = phase === 'trapping' ? drawWorth : W.card;
    const breadth = ({ card }: { card: TrapCard }): number =>
      TRAPS.filter((trap) => springs(card, trap)).length;
    const [narrowest] = best(ofType(moves, 'spring'), (move) => -breadth(move));
    return narrowest && worth > pass && !bluffs ? narrowest : (moves[0] as DeadEndMove);
  }

  function gain({ heir, to }: { heir: Heir; to: Square }): number {
    if (!stepsToDoor(to)) return 1000 * (mine(heir) - 0.6);
    const trap = trapAt(to);
    let after = standing(heir, to);
    if (trap) {
      const kill = Math.max(after, killWorth(heir));
      const drawing = drawWorth + after + LUCKY_DRAW * (kill - after);
      after = hand.some((card) => springs(card, trap)) ? Math.max(kill, drawing) : drawing;
    }
    return after - standing(heir, pawns[heir] as Square);
  }

  // Each die goes to a different pawn, so a move is worth its gain and the best left for the other.
  const walks = ofType(moves, 'move').map((move) => ({ move, worth: gain(move) }));
  const ranked = chance.shuffle(walks).sort((one, other) => other.worth - one.worth);
  const seconds = view.dice.map((die) => {
    const byDie = ranked.filter(({ move }) => move.steps === die);
    return [byDie[0], byDie.find(({ move }) => move.heir !== byDie[0]?.move.heir)];
  });
  const [chosen] = best(ranked, ({ move, worth }) => {
    const used = view.dice.indexOf(move.steps);
    const second =
      used < 0 ? undefined : seconds[1 - used]?.find((each) => each?.move.heir !== move.heir);
    return worth * 1.01 + (second?.worth ?? 0);
  });
  return chosen?.move as DeadEndMove;
}

export const expert: Strategy<DeadEndTypes> = { choose };
