import type { BotLevel } from '../engine/index.js';

/** A bot has a level. A person with no name is "you". */
export interface Seat {
  level?: BotLevel;
  name?: string;
}

export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap((seat, index) => (seat.level ? [] : [index]));
}
