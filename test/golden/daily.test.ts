import { expect, test } from 'vitest';
import type { Story } from '../../packages/core/src/daily/index.js';
import { dayOf, digestOfYear, namesOf } from './daily-days.js';
import { days, stories, years } from './daily.json';

// A failure here means that two readers with different versions get different puzzles on one day.

test.each(days)('the daily mystery of $date is as it was', (day) => {
  expect(dayOf(day.date)).toEqual(day);
});

test.each(Object.entries(years))('every day of %s is as it was', (year, digest) => {
  expect(digestOfYear(Number(year))).toBe(digest);
});

test.each(Object.entries(stories))('the story %s keeps its title, cast and cards', (id, names) => {
  expect(namesOf(id as Story)).toEqual(names);
});
