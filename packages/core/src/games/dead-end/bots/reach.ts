import { TRAP_SPACES, type Square } from '../rules/board.js';
import { TRAPS, type Heir } from '../rules/cards.js';
import { endsOf, stepsToDoor, type Pawns } from '../rules/movement.js';

/** What one roll can do with a pawn on a square, with no other pawn in the way. */
export interface Reach {
  /** The chance that it can land on each trap, in the order of `TRAPS`, and on any. */
  traps: number[];
  anyTrap: number;
  door: number;
}

const FACES = [1, 2, 3, 4, 5, 6];
const known: Reach[] = [];

/** The chance that at least one of two dice shows one of so many faces. */
const chanceOf = (faces: number): number => (faces * (12 - faces)) / 36;

function measure(square: Square): Reach {
  const heir: Heir = 'cat';
  const position = { pawns: { [heir]: square } as Pawns, favourite: heir, opening: false };
  const landings = FACES.map((steps) =>
    TRAPS.map((trap) => endsOf(position, heir, steps, TRAP_SPACES[trap]).length > 0),
  );
  const steps = stepsToDoor(square);
  const doubles = FACES.filter((face) => face < steps && 2 * face >= steps);
  return {
    traps: TRAPS.map((_, trap) => chanceOf(landings.filter((each) => each[trap]).length)),
    anyTrap: chanceOf(landings.filter((each) => each.includes(true)).length),
    door: chanceOf(Math.max(0, 7 - steps)) + doubles.length / 36,
  };
}

export function reachFrom(square: Square): Reach {
  return (known[16 * square.y + square.x] ??= measure(square));
}
