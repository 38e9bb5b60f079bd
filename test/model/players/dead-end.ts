import { best, createMatch } from '../../../packages/core/src/engine/index.js';
import {
  deadEnd,
  stepsToDoor,
  stepsToTraps,
} from '../../../packages/core/src/games/dead-end/index.js';
import type {
  DeadEndMove as Move,
  DeadEndTypes,
  DeadEndView,
} from '../../../packages/core/src/games/dead-end/index.js';
import type { Square } from '../../../packages/core/src/games/dead-end/rules/board.js';
import type { Players, Style } from '../players.js';

type Liking = (move: Move, favourite: DeadEndView['favourite']) => number;

const towardTraps = (move: Move) =>
  move.type !== 'move' ? 0 : stepsToDoor(move.to) ? -Math.min(...stepsToTraps(move.to)) : -99;

/** Players who all want the same ending. They find it soon on any map. */
const LIKINGS: Record<string, Liking> = {
  escaped: (move, favourite) =>
    move.type !== 'move' ? 0 : move.heir === favourite ? 99 - stepsToDoor(move.to) : 0,
  detectiveArrived: (move) => (move.type === 'spring' ? -1 : towardTraps(move)),
  lastAlive: (move) => (['spring', 'changePortrait'].includes(move.type) ? 1 : towardTraps(move)),
};

/** All but the last move of the first seeded game to end so. */
function startBefore(ending: string) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const setup = { players: 3, seed: `${ending} ${attempt}` };
    const match = createMatch(deadEnd, setup);
    for (let step = 0; step < 500 && match.toMove !== null; step++) {
      const { favourite } = match.view(match.toMove);
      const [move] = best(match.legalMoves(match.toMove), (each) =>
        LIKINGS[ending]!(each, favourite),
      );
      match.play(match.toMove, move!);
    }
    if (match.phase === ending) return { setup, moves: match.record().moves.slice(0, -1) };
  }
  throw new Error(`No game of dead-end has ended in ${ending}`);
}

const wanting =
  (liking: Liking): Style<DeadEndTypes> =>
  ({ legal, state, random }) =>
    random.pick(best(legal, (move) => liking(move, state.favourite)));

/** Leaves one seated heir a single free square. Under rules version 1, no other heir may then move. */
const boxingIn: Style<DeadEndTypes> = ({ legal, state, random }) => {
  const isAt = (square: Square | null, x: number, ...ys: number[]) =>
    square?.x === x && ys.includes(square.y);
  function liking(move: Move): number {
    if (move.type !== 'move') return 0;
    if (isAt(state.pawns[move.heir], 4, 5) || isAt(move.to, 3, 5)) return -1;
    return isAt(move.to, 3, 4, 6) ? 1 : 0;
  }
  return random.pick(best(legal, liking));
};

export default {
  starts: () => Object.keys(LIKINGS).map(startBefore),
  setups: [{ players: 3 }, { players: 2, rules: 1 }],
  styles: [...Object.values(LIKINGS).map(wanting), boxingIn],
} satisfies Players<DeadEndTypes>;
