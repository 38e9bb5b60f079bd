import { distanceOn, distancesTo, routesFrom, type Floor } from '../../../engine/index.js';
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
import type { Heir } from './cards.js';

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
/** No pawn may step back onto a chair. */
const FURNITURE = CHAIRS.map(spotOf);
const EXIT = spotOf(DOOR);
const IS_TRAP = SQUARES.map((square) => !!trapAt(square));

export function isSeated(square: Square | null): boolean {
  return !!square && markAt(square) === 'c';
}

export interface Position {
  pawns: Pawns;
  favourite: Heir;
  /** Whether seated heirs still go first. Rules version 1 has no such field: any seated heir counts. */
  opening?: boolean;
}

/** Where the pawns leave room to walk. */
interface Occupancy {
  /** Pawns and furniture. */
  taken: number[];
  living: Heir[];
  seated: Heir[];
}

/** A move is offered, checked and logged from the same pawns, so the last answers are kept. */
let lastOccupancy: { pawns: Pawns; occupancy: Occupancy } | undefined;
let lastRoutes: { pawns: Pawns; key: number; route: ReturnType<typeof routesFrom> } | undefined;

function occupancyOf(pawns: Pawns): Occupancy {
  if (lastOccupancy?.pawns === pawns) return lastOccupancy.occupancy;
  const taken = FURNITURE.slice();
  const living: Heir[] = [];
  const seated: Heir[] = [];
  for (const heir in pawns) {
    const square = pawns[heir as Heir];
    if (!square) continue;
    living.push(heir as Heir);
    if (isSeated(square)) seated.push(heir as Heir);
    else taken.push(spotOf(square));
  }
  const occupancy = { taken, living, seated };
  lastOccupancy = { pawns, occupancy };
  return occupancy;
}

/** During the opening, no move may end on a trap. */
export function areTrapsShut({ pawns, opening }: Omit<Position, 'favourite'>): boolean {
  return opening ?? occupancyOf(pawns).seated.length > 0;
}

/** Seated heirs go first. In rules version 1, another may move while pawns box in all of those. */
export function movableHeirs(position: Omit<Position, 'favourite'>): readonly Heir[] {
  const { pawns } = position;
  const { taken, living, seated } = occupancyOf(pawns);
  const hasRoom = (heir: Heir): boolean =>
    !!FLOOR.neighbours[spotOf(pawns[heir] as Square)]?.some((spot) => !taken.includes(spot));
  return areTrapsShut(position) && seated.some(hasRoom) ? seated : living;
}

/** Whether a seated heir can walk one of these counts. */
export function canLeaveChair(position: Position, counts: readonly number[]): boolean {
  const { seated } = occupancyOf(position.pawns);
  return seated.some((heir) => counts.some((steps) => canWalk(position, heir, steps)));
}

/** Finds routes for an heir, of up to `most` steps, to spots on which the move may end. */
function routesOf(position: Position, heir: Heir, most: number): ReturnType<typeof routesFrom> {
  const { pawns, favourite } = position;
  const from = spotOf(pawns[heir] as Square);
  const key = (heir === favourite ? -most : most) * SQUARES.length + from;
  if (lastRoutes?.pawns !== pawns || lastRoutes.key !== key) {
    const { taken } = occupancyOf(pawns);
    const route = routesFrom(FLOOR, from, most, heir === favourite ? taken : [...taken, EXIT]);
    lastRoutes = { pawns, key, route };
  }
  const [{ route }, isShut] = [lastRoutes, areTrapsShut(position)];
  return (to, steps) => (to < 0 || (isShut && IS_TRAP[to]) ? undefined : route(to, steps));
}

/** The squares on which the heir can end a move, in reading order: all of them, or just `only`. */
export function endsOf(position: Position, heir: Heir, steps: number, only?: Square): Square[] {
  const routeTo = routesOf(position, heir, steps);
  if (!only) return SQUARES.filter((_, spot) => routeTo(spot, steps));
  return routeTo(spotOf(only), steps) ? [SQUARES[spotOf(only)] as Square] : [];
}

/** Whether `endsOf` would give any square. Nearly always, the first walk tried says so. */
export function canWalk(position: Position, heir: Heir, steps: number): boolean {
  const { pawns, favourite } = position;
  const [{ taken }, isShut] = [occupancyOf(pawns), areTrapsShut(position)];
  const walked: number[] = [];
  function walksOn(spot: number): boolean {
    if (spot === EXIT) return heir === favourite;
    if (walked.length === steps) return !(isShut && IS_TRAP[spot]);
    walked.push(spot);
    for (const next of FLOOR.neighbours[spot] as number[]) {
      if (!walked.includes(next) && !taken.includes(next) && walksOn(next)) return true;
    }
    walked.pop();
    return false;
  }
  return walksOn(spotOf(pawns[heir] as Square));
}

/** The squares that a move passes, the first and last included. */
export function pathOf(
  position: Position,
  { heir, to, steps }: { heir: Heir; to: Square; steps: number },
): Square[] {
  const route = routesOf(position, heir, steps)(spotOf(to), steps) ?? [];
  return route.map((spot) => SQUARES[spot] as Square);
}

const TO_DOOR = distancesTo(FLOOR, EXIT);
const TO_TRAPS = Object.values(TRAP_SPACES).map((space) => distancesTo(FLOOR, spotOf(space)));

/** With no pawn in the way. */
export function stepsToDoor(from: Square): number {
  return TO_DOOR[spotOf(from)] as number;
}

/** To each trap, in the order of `TRAPS`, with no pawn in the way. */
export function stepsToTraps(from: Square): number[] {
  return TO_TRAPS.map((distances) => distances[spotOf(from)] as number);
}

export const distance: (from: Square, to: Square) => number = distanceOn(FLOOR, spotOf);
