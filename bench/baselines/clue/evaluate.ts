import { isRoom, PASSAGES, type Place } from '../../../packages/core/src/games/clue/rules/board.js';
import { ROOMS, type Room } from '../../../packages/core/src/games/clue/rules/cards.js';
import { stepsToRoom } from '../../../packages/core/src/games/clue/rules/movement.js';

/** What a suggestion in each room is worth now. */
export type RoomValue = (room: Room) => number;

/** The share of its value that a suggestion keeps when it comes a turn later. */
const DISCOUNT = 0.7;

const nearnessBySteps: number[] = [];

/** The share of a room's value that a pawn about to roll can expect, from so many steps away. */
function nearness(steps: number): number {
  return (nearnessBySteps[steps] ??= [1, 2, 3, 4, 5, 6].reduce(
    (sum, die) => sum + (die < steps ? DISCOUNT * nearness(steps - die) : 1) / 6,
    0,
  ));
}

export function valueOfRolling(from: Place, value: RoomValue): number {
  return Math.max(
    ...ROOMS.map((room) => (room === from ? 0 : value(room) * nearness(stepsToRoom(from, room)))),
  );
}

export function valueOfPassage(from: Place, value: RoomValue): number {
  const to = PASSAGES[from as Room];
  return to ? value(to) : 0;
}

/** A suggestion there, if it is a room, and the best start that it gives to the next turn. */
export function valueOfArriving(place: Place, value: RoomValue): number {
  const onward = Math.max(valueOfRolling(place, value), valueOfPassage(place, value));
  return (isRoom(place) ? value(place) : 0) + DISCOUNT * onward;
}
