import { DECK, DETECTIVE_STEPS, type Heir } from '../rules/cards.js';
import type { DeadEndView } from '../rules/view.js';

const DETECTIVES = DECK.filter((card) => card === 'detective').length;

/** How near the detective is, from the cards that must be left in the pile. */
export interface Clock {
  /** How many trap cards may be expected before he arrives. */
  drawsLeft: number;
  /** The chance that the next draw brings him to the door. */
  arrival: number;
}

/** The chance that so many cards from the top of a pile are all Detectives. */
function chanceOfRun(length: number, detectives: number, others: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < length; drawn++)
    chance *= (detectives - drawn) / (detectives - drawn + others);
  return chance;
}

/** The first pile has too few Detectives to bring him in, and the second has enough. */
export function clockOf({ log, pile, detective, handSizes }: DeadEndView): Clock {
  const steps = DETECTIVE_STEPS - detective;
  const drawn = steps + log.filter(({ type }) => type === 'draw').length;
  if (steps > DETECTIVES || drawn > DECK.length) {
    const detectives = 2 * DETECTIVES - steps;
    const others = Math.max(0, pile - detectives);
    return {
      drawsLeft: (detective * others) / (detectives + 1),
      arrival: chanceOfRun(detective, detectives, others),
    };
  }
  const first = Math.max(0, pile - Math.max(0, DETECTIVES - steps));
  const second = handSizes.reduce((left, size) => left - size, DECK.length - DETECTIVES - first);
  const needed = Math.min(detective, DETECTIVE_STEPS - DETECTIVES);
  return {
    drawsLeft: first + (needed * Math.max(0, second + first / 2)) / (DETECTIVES + 1),
    arrival: first ? 0 : chanceOfRun(needed, DETECTIVES, Math.max(0, second)),
  };
}

/** The portraits that were seen to go to the back of the pack, the earliest first. */
export function portraitsBehind({ log }: DeadEndView): Heir[] {
  let behind: Heir[] = [];
  let hanging: Heir | undefined;
  for (const entry of log) {
    if (entry.type !== 'portrait') continue;
    if (entry.chosen && hanging) behind.push(hanging);
    behind = behind.filter((heir) => heir !== entry.heir);
    hanging = entry.heir;
  }
  return behind;
}
