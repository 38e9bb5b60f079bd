import { isRoom, PASSAGES, type Place } from '../rules/board.js';
import { ROOMS, type Room } from '../rules/cards.js';
import { stepsToRoom } from '../rules/movement.js';

/** What a suggestion in each room is worth now. */
export type RoomWorth = (room: Room) => number;

/** The share of its worth that a suggestion keeps when it comes a turn later. */
const PATIENCE = 0.7;

const nearnessBySteps: number[] = [];

/** The share of a room's worth that a pawn about to roll can expect, from so many steps away. */
function nearness(steps: number): number {
  return (nearnessBySteps[steps] ??= [1, 2, 3, 4, 5, 6].reduce(
    (sum, die) => sum + (die < steps ? PATIENCE * nearness(steps - die) : 1) / 6,
    0,
  ));
}

export function worthOfRolling(from: Place, worth: RoomWorth): number {
  return Math.max(
    ...ROOMS.map((room) => (room === from ? 0 : worth(room) * nearness(stepsToRoom(from, room)))),
  );
}

export function worthOfPassage(from: Place, worth: RoomWorth): number {
  const to = PASSAGES[from as Room];
  return to ? worth(to) : 0;
}

/** A suggestion there, if it is a room, and the best start that it gives to the next turn. */
export function worthOfArriving(place: Place, worth: RoomWorth): number {
  const onward = Math.max(worthOfRolling(place, worth), worthOfPassage(place, worth));
  return (isRoom(place) ? worth(place) : 0) + PATIENCE * onward;
}
