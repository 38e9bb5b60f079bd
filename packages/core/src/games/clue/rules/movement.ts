import { distanceOn, distancesTo, routesFrom, type Floor } from '../../../engine/index.js';
import { DOORS, isCorridor, isRoom, MAP, type Place } from './board.js';
import { ROOMS, type Room, type Suspect } from './cards.js';

export type Pawns = Record<Suspect, Place | null>;

/** Every place, numbered: the rooms, then the corridor in reading order. */
const PLACES: Place[] = [...ROOMS];
const SPOTS = MAP.map((row, y) =>
  Array.from(row, (_, x) => (isCorridor(x, y) ? PLACES.push({ x, y }) - 1 : undefined)),
);

export function spotOf(place: Place): number {
  return isRoom(place) ? ROOMS.indexOf(place) : (SPOTS[place.y]?.[place.x] as number);
}

export function placeAt(spot: number): Place {
  return PLACES[spot] as Place;
}

function neighboursOf(place: Place): number[] {
  if (isRoom(place)) {
    return DOORS.filter((door) => door.room === place).map((door) => spotOf(door.outside));
  }
  const { x, y } = place;
  const doors = DOORS.filter(({ outside }) => outside.x === x && outside.y === y);
  return [SPOTS[y - 1]?.[x], SPOTS[y]?.[x + 1], SPOTS[y + 1]?.[x], SPOTS[y]?.[x - 1]]
    .filter((spot) => spot !== undefined)
    .concat(doors.map((door) => spotOf(door.room)));
}

const FLOOR: Floor = { neighbours: PLACES.map(neighboursOf), stops: PLACES.map(isRoom) };
const ROOM_DISTANCES = ROOMS.map((room) => distancesTo(FLOOR, spotOf(room)));

function takenSquares(pawns: Pawns): number[] {
  return Object.values(pawns).flatMap((place) => (place && !isRoom(place) ? spotOf(place) : []));
}

/** One route, as spots, to each place where the roll may end: rooms first, then in reading order. */
export function routesFor(pawns: Pawns, from: Place, roll: number): number[][] {
  const routeTo = routesFrom(FLOOR, spotOf(from), roll, takenSquares(pawns));
  const routes: number[][] = [];
  const reach = (first: number, end: number, steps: number): number => {
    for (let spot = first; spot < end; spot++) {
      const route = routeTo(spot, steps);
      if (route) routes.push(route);
    }
    return routes.length;
  };
  const rooms = reach(0, ROOMS.length, roll);
  // The full roll, or else the longest path there is.
  for (let steps = roll; steps && reach(ROOMS.length, PLACES.length, steps) === rooms;) steps--;
  return routes;
}

export function endOf(route: readonly number[]): Place {
  return placeAt(route.at(-1) as number);
}

export function canStep(pawns: Pawns, from: Place): boolean {
  const taken = takenSquares(pawns);
  return (FLOOR.neighbours[spotOf(from)] as number[]).some((spot) => !taken.includes(spot));
}

/** The fewest steps on foot from a place into a room, with no pawn in the way. */
export function stepsToRoom(from: Place, room: Room): number {
  return ROOM_DISTANCES[spotOf(room)]?.[spotOf(from)] as number;
}

export const distance: (from: Place, to: Place) => number = distanceOn(FLOOR, spotOf);
