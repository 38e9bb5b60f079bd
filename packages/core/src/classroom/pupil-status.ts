import { parseProgress } from '../deduction/index.js';
import type { PupilRow } from './views.js';

/** In milliseconds. A page that is open says so every minute, or sooner. */
export const SEEN_INTERVAL = 45_000;
const AWAY_AFTER = 100_000;
const STUCK_AFTER = 180_000;
/** So many wrong answers, or wrong marks, in one puzzle. */
const STUCK_AT = { answers: 2, marks: 4 };

export type PupilStatus = 'finished' | 'away' | 'stuck' | 'working' | 'between';

export const isHere = ({ seenAt }: Pick<PupilRow, 'seenAt'>, now: number): boolean =>
  now - seenAt < AWAY_AFTER;

/** @param isWaiting whether the class is paused or in groups, so that the time without a mark says nothing */
export function statusOf(pupil: PupilRow, now: number, isWaiting: boolean): PupilStatus {
  const set = pupil.puzzles.slice(pupil.from);
  const last = set.at(-1);
  const open = last && parseProgress(last.progress);
  if (open?.ending && set.length >= pupil.planned) return 'finished';
  if (!isHere(pupil, now)) return 'away';
  if (!open || open.ending) return 'between';
  const wrong = Object.values(open.tally?.skills ?? {}).reduce((sum, each) => sum + each.wrong, 0);
  const isIdle = !isWaiting && now - pupil.advancedAt > STUCK_AFTER;
  const isStuck = isIdle || open.attempts >= STUCK_AT.answers || wrong >= STUCK_AT.marks;
  return isStuck ? 'stuck' : 'working';
}
