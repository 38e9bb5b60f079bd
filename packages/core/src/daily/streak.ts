import type { DayRecord } from './day-record.js';

/** By the number of the day. */
export type DailyHistory = ReadonlyMap<number, DayRecord>;

/** Where the reader is in the calendar, and how many minutes their clock is ahead of UTC. */
export interface Today {
  day: number;
  offset: number;
}

/** In minutes. A clock put forward by this much has crossed the date line, and may skip a date. */
const DATE_LINE = 12 * 60;

/** Whether a puzzle that was begun on one day and ended on another is in time for the streak. */
export function isInTime(number: number, begun: number, finished: number): boolean {
  return begun <= number && finished <= number + 1;
}

export function countsForStreak(number: number, record: DayRecord | undefined): boolean {
  if (record?.finished === undefined || record.progress.ending === 'shown') return false;
  return isInTime(number, record.begun, record.finished);
}

/** Whether yesterday's puzzle is half done, and can still be finished for the streak. */
export function canFinishYesterday(history: DailyHistory, today: number): boolean {
  const record = history.get(today - 1);
  return !!record && !record.progress.ending && isInTime(today - 1, record.begun, today);
}

/** Whether a day carries on the streak of an earlier one. */
function follows(earlier: Today, later: Today): boolean {
  return later.day - earlier.day <= (later.offset - earlier.offset >= DATE_LINE ? 2 : 1);
}

/** The length of the streak that can still grow, and of the longest. */
export function streaksOf(history: DailyHistory, today: Today): { current: number; best: number } {
  const solved = [...history]
    // After a flight back over the date line, the last day solved is tomorrow.
    .filter(([day, record]) => day <= today.day + 1 && countsForStreak(day, record))
    .map(([day, { offset }]) => ({ day, offset }))
    .sort((one, other) => one.day - other.day);
  const isOpen = canFinishYesterday(history, today.day);
  const next = { ...today, day: isOpen ? today.day - 1 : today.day };
  let [run, current, best] = [0, 0, 0];
  solved.forEach((each, at) => {
    run = at && follows(solved[at - 1] as Today, each) ? run + 1 : 1;
    best = Math.max(best, run);
    // Tomorrow alone does not end a streak that today can still join to it.
    if (follows(each, next)) current = each.day > today.day ? Math.max(current, run) : run;
  });
  return { current, best };
}
