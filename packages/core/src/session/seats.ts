import type { BotLevel } from '../engine/index.js';

export const LONGEST_NAME = 40;

/** A bot has a level. A person with no name is "you". */
export interface Seat {
  level?: BotLevel;
  name?: string;
  /** Whether it is a person at another device. */
  isRemote?: boolean;
}

/** The seats of the people at this screen. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap((seat, index) => (seat.level || seat.isRemote ? [] : [index]));
}
