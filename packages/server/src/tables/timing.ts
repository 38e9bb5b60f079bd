import { setTimeout as sleep } from 'node:timers/promises';
import { BEATS, type Pace, type Wait } from '@deerstalker/core/session';

/** In milliseconds: long enough for a person to choose. `instant` is for programs. */
export const ANSWER_SLOTS: Record<Pace, number> = { normal: 3000, quick: 1500, instant: 100 };

/** A bot's slot is its usual pause, which is far longer than it thinks about an answer. */
export function botSlot(pace: Pace, beatShare: number): number {
  return Math.max(BEATS[pace] * beatShare, ANSWER_SLOTS.instant);
}

/**
 * How long to hold an answer, so that a whole number of slots have passed since the question. Answers
 * given in one slot are then seen at the same moment, and a forced one cannot be told from a chosen one.
 */
export function restOfSlot(taken: number, slot: number): number {
  return slot - (taken % slot);
}

export const wait: Wait = (milliseconds, signal) =>
  sleep(milliseconds, undefined, { signal }).catch(() => undefined);
