import { weekdayOf } from './calendar.js';
import type { Story } from './story-decks.js';

// Every day's puzzle depends on this file. To bring in a story, start a second rotation on a date
// that is years ahead, as pages go on using the script that they have.

/** From Monday. */
const LEVELS = [1, 2, 3, 3, 4, 5, 5];

/** Stories with a murder take turns with those that have none. */
const ROTATION: readonly Story[] = [
  'manor',
  'village-fair',
  'night-train',
  'pirates',
  'opera',
  'pet-hotel',
  'nile',
  'castle',
  'fog',
  'circus',
  'island',
  'school',
  'comet',
  'museum',
];

export function levelOfDay(number: number): number {
  return LEVELS[weekdayOf(number)] as number;
}

/** One story is skipped each fortnight, so that none keeps to one weekday and one level. */
function placeOfDay(number: number): number {
  return (number - 1 + Math.floor((number - 1) / ROTATION.length)) % ROTATION.length;
}

export function storyOfDay(number: number): Story {
  return ROTATION[placeOfDay(number)] as Story;
}

/** The day's own story if it has no murder, or else one that was not told in the last few days. */
export function storyWithoutMurder(number: number): Story {
  const place = placeOfDay(number);
  return ROTATION[place % 2 ? place : (place + ROTATION.length / 2) % ROTATION.length] as Story;
}
