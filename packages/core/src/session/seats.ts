import type { BotLevel } from '../engine/index.js';

export const LONGEST_NAME = 40;

/** A bot has a level. A person with no name is "you". */
export interface Seat {
  level?: BotLevel;
  name?: string;
  /** The name of a page's own bot. The bot of `level` plays where that one is absent or fails. */
  bot?: string;
  /** Whether it is a person at another device. */
  isRemote?: boolean;
}

/** The seats of the people at this screen. */
export function peopleIn(seats: readonly Seat[]): number[] {
  return seats.flatMap((seat, index) => (seat.level || seat.isRemote ? [] : [index]));
}
