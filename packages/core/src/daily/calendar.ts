import { SetupError } from '../engine/errors.js';

/** A date with no time or zone. `month` and `day` count from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** The date of daily puzzle number 1. */
export const FIRST_DATE = '2026-01-01';
const FIRST_YEAR = 2026;
/** It is a Thursday. */
const FIRST_WEEKDAY = 3;

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

export function daysInMonth(year: number, month: number): number {
  if (month === 2) return isLeap(year) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

function daysBefore(year: number): number {
  const past = year - 1;
  return past * 365 + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
}

/** The number of a date's puzzle. It counts dates, not hours, so summer time cannot change it. */
export function dayNumber({ year, month, day }: CalendarDate): number {
  let number = daysBefore(year) - daysBefore(FIRST_YEAR) + day;
  for (let earlier = 1; earlier < month; earlier++) number += daysInMonth(year, earlier);
  return number;
}

export function dateOfDay(number: number): CalendarDate {
  let year = FIRST_YEAR + Math.floor(number / 366) - 1;
  while (dayNumber({ year: year + 1, month: 1, day: 1 }) <= number) year++;
  let month = 12;
  while (dayNumber({ year, month, day: 1 }) > number) month--;
  return { year, month, day: number - dayNumber({ year, month, day: 0 }) };
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(number: number): number {
  return (((number - 1 + FIRST_WEEKDAY) % 7) + 7) % 7;
}

/** A day's number as `YYYY-MM-DD`. */
export function formatDay(number: number): string {
  const { year, month, day } = dateOfDay(number);
  return [year, month, day].map((part, at) => `${part}`.padStart(at ? 2 : 4, '0')).join('-');
}

export type DateFault = 'malformed' | 'no-such-day' | 'too-early';

/** The number of the puzzle for `YYYY-MM-DD`, or why there is none. */
export function readDay(text: unknown): number | DateFault {
  const parts = typeof text === 'string' && /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  if (!parts) return 'malformed';
  const [year, month, day] = parts.slice(1).map(Number) as [number, number, number];
  if (month < 1 || month > 12 || day < 1 || day > daysInMonth(year, month)) return 'no-such-day';
  return year < FIRST_YEAR ? 'too-early' : dayNumber({ year, month, day });
}

const ACCEPTS: Record<DateFault, string> = {
  malformed: 'text in the form YYYY-MM-DD, such as "2027-03-14"',
  'no-such-day': 'a day that is in the calendar',
  'too-early': `a day from ${FIRST_DATE} on`,
};

/** As `readDay`, but throws a `SetupError`. */
export function parseDay(text: unknown): number {
  const day = readDay(text);
  if (typeof day === 'string') throw new SetupError('date', ACCEPTS[day], text);
  return day;
}
