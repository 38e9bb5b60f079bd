import { dateOfDay, dayNumber, type Today } from '@deerstalker/core/daily';

/** The date on the reader's own calendar, in the zone where their device now is. */
export function today(): Today {
  const now = new Date();
  const date = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
  return { day: dayNumber(date), offset: -now.getTimezoneOffset() };
}

/** A day in words. It is made and written in UTC, so that no zone can shift it. */
export function dayInWords(
  number: number,
  language: string,
  parts: Intl.DateTimeFormatOptions,
): string {
  const { year, month, day } = dateOfDay(number);
  const format = new Intl.DateTimeFormat(language, { ...parts, timeZone: 'UTC' });
  return format.format(Date.UTC(year, month - 1, day));
}
