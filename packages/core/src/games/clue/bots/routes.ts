import { isRoom, PASSAGES, type Place } from '../rules/board.js';
import { ROOMS, type Room } from '../rules/cards.js';
import { stepsToRoom } from '../rules/movement.js';

/** The share of its value that a suggestion keeps when it comes a turn later. */
const DISCOUNT = 0.6;
const ROOMS_AHEAD = 3;

const nearnessBySteps: number[] = [];

/** The share of a room's value that a pawn about to roll can expect, from so many steps away. */
function nearness(steps: number): number {
  return (nearnessBySteps[steps] ??= [1, 2, 3, 4, 5, 6].reduce(
    (sum, die) => sum + (die < steps ? DISCOUNT * nearness(steps - die) : 1) / 6,
    0,
  ));
}

/** What each way to go is worth, with the best round of rooms that can follow it. */
export interface Routes {
  entering(room: Room): number;
  rolling(from: Place): number;
  arriving(place: Place): number;
}

/** `valueOf` is what a suggestion in each room is worth now. A second one there is worth the least of those. */
export function routesBy(valueOf: (room: Room) => number): Routes {
  const again = Math.min(...ROOMS.map(valueOf));
  const known = new Map<number, number>();

  function entering(room: Room, visited = 0, ahead = ROOMS_AHEAD): number {
    const index = ROOMS.indexOf(room);
    const key = (visited * 16 + index) * 8 + ahead;
    let value = known.get(key);
    if (value === undefined) {
      value = (visited >> index) & 1 ? again : valueOf(room);
      if (ahead > 1) value += DISCOUNT * leaving(room, visited | (1 << index), ahead - 1);
      known.set(key, value);
    }
    return value;
  }

  function rolling(from: Place, visited = 0, ahead = ROOMS_AHEAD): number {
    let most = 0;
    for (const room of ROOMS) {
      if (room !== from)
        most = Math.max(most, nearness(stepsToRoom(from, room)) * entering(room, visited, ahead));
    }
    return most;
  }

  function leaving(from: Room, visited: number, ahead: number): number {
    const beyond = PASSAGES[from];
    return Math.max(rolling(from, visited, ahead), beyond ? entering(beyond, visited, ahead) : 0);
  }

  return {
    entering,
    rolling,
    arriving: (place) => (isRoom(place) ? entering(place) : DISCOUNT * rolling(place)),
  };
}
