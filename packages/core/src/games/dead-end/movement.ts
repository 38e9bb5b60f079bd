import { distancesTo, routesFrom, type Floor } from '../../match/index.js';
import {
  CHAIRS,
  DOOR,
  MAP,
  markAt,
  PASSAGES,
  squaresMarked,
  TRAP_SPACES,
  trapAt,
  type Square,
} from './board.js';
import { HEIRS, type Heir } from './cards.js';

/** `null` for an heir on the couch. */
export type Pawns = Record<Heir, Square | null>;

const SQUARES = squaresMarked('.o12345cD');
const SPOTS = MAP.map((): number[] => []);
SQUARES.forEach(({ x, y }, spot) => ((SPOTS[y] as number[])[x] = spot));

function spotOf({ x, y }: Square): number {
  return SPOTS[y]?.[x] ?? -1;
}

function neighboursOf(square: Square): number[] {
  const { x, y } = square;
  const beside = [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ];
  const through = markAt(square) === 'o' ? PASSAGES : [];
  return [...beside, ...through].map(spotOf).filter((spot) => spot >= 0 && spot !== spotOf(square));
}

const FLOOR: Floor = {
  neighbours: SQUARES.map(neighboursOf),
  stops: SQUARES.map((square) => 'cD'.includes(markAt(square))),
};
/** A chair, once left, is furniture. */
const FURNITURE = CHAIRS.map(spotOf);

export function isSeated(square: Square | null): boolean {
  return !!square && markAt(square) === 'c';
}

export interface Position {
  pawns: Pawns;
  favourite: Heir;
}

/** Finds routes for an heir, of up to `most` steps, to squares on which the move may end. */
export function routesOf(
  { pawns, favourite }: Position,
  heir: Heir,
  most: number,
): (to: Square, steps: number) => number[] | undefined {
  const blocked = heir === favourite ? [...FURNITURE] : [...FURNITURE, spotOf(DOOR)];
  let anySeated = false;
  for (const each of HEIRS) {
    const square = pawns[each];
    if (square) blocked.push(spotOf(square));
    anySeated ||= isSeated(square);
  }
  const routeTo = routesFrom(FLOOR, spotOf(pawns[heir] as Square), most, blocked);
  return (to, steps) =>
    spotOf(to) < 0 || (anySeated && trapAt(to)) ? undefined : routeTo(spotOf(to), steps);
}

/** The squares that a move passes, the first and last included. */
export function pathOf(
  position: Position,
  { heir, to, steps }: { heir: Heir; to: Square; steps: number },
): Square[] {
  return (routesOf(position, heir, steps)(to, steps) ?? []).map((spot) => SQUARES[spot] as Square);
}

export function everySquare(): readonly Square[] {
  return SQUARES;
}

/** Seated heirs go first. Only when pawns hem all of those in may another move, to free them. */
export function movableHeirs({ pawns }: Pick<Position, 'pawns'>): Heir[] {
  const living = HEIRS.filter((heir) => pawns[heir]);
  const seated = living.filter((heir) => isSeated(pawns[heir]));
  if (!seated.length) return living;
  const taken = [...FURNITURE, ...living.map((heir) => spotOf(pawns[heir] as Square))];
  const free = seated.some((heir) =>
    FLOOR.neighbours[spotOf(pawns[heir] as Square)]?.some((spot) => !taken.includes(spot)),
  );
  return free ? seated : living;
}

const TO_DOOR = distancesTo(FLOOR, spotOf(DOOR));
const TO_TRAPS = Object.values(TRAP_SPACES).map((space) => distancesTo(FLOOR, spotOf(space)));

/** With no pawn in the way. */
export function stepsToDoor(from: Square): number {
  return TO_DOOR[spotOf(from)] as number;
}

/** To each trap, in the order of `TRAPS`, with no pawn in the way. */
export function stepsToTraps(from: Square): number[] {
  return TO_TRAPS.map((distances) => distances[spotOf(from)] as number);
}
