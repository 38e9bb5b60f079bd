import { expect, test } from 'vitest';
import { assessNotes, puzzleNotesOf, type CaseFile } from '../deduction/index.js';
import { SetupError } from '../engine/errors.js';
import { dailyPuzzle, formatDay, puzzleOfDay, readDay, weekdayOf } from './index.js';
import { STORIES, STORIES_WITHOUT_MURDER, storyOf, storyWithoutMurder } from './index.js';

const days = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const storyOfDay = (day: number) => storyOf(puzzleOfDay(day).caseFile.categories);

test('days are numbered as the calendar has them, through leap years and 2100', () => {
  const wrong = days(28_000).filter((day) => {
    const date = new Date(Date.UTC(2026, 0, day));
    const text = date.toISOString().slice(0, 10);
    const weekday = (date.getUTCDay() + 6) % 7;
    return readDay(text) !== day || formatDay(day) !== text || weekdayOf(day) !== weekday;
  });
  expect(wrong).toEqual([]);
});

test('the week goes from level 1 on Monday to level 5 at the weekend', () => {
  const week = ['08', '09', '10', '11', '12', '13', '14'].map((day) => `2027-03-${day}`);
  expect(week.map((date) => dailyPuzzle(date).level)).toEqual([1, 2, 3, 3, 4, 5, 5]);
  expect(Object.keys(dailyPuzzle('2027-03-14'))).toEqual([
    'number',
    'level',
    'caseFile',
    'solution',
  ]);
});

test('the grader finds each pattern’s one answer, at the level that the day claims', () => {
  for (const day of days(52 * 7)) {
    const { caseFile, level, solution } = puzzleOfDay(day);
    const { verdict } = assessNotes(puzzleNotesOf(caseFile));
    expect(verdict, formatDay(day)).toMatchObject({ answers: 'one', level, solution });
  }
});

test.each([
  ['14/03/2027', 'YYYY-MM-DD'],
  ['2027-3-14', 'YYYY-MM-DD'],
  ['2027-03-14T00:00Z', 'YYYY-MM-DD'],
  [new Date(0), 'YYYY-MM-DD'],
  [undefined, 'YYYY-MM-DD'],
  ['2027-02-29', 'in the calendar'],
  ['2027-13-01', 'in the calendar'],
  ['2027-04-00', 'in the calendar'],
  ['2025-12-31', 'from 2026-01-01 on'],
])('the date %s is refused', (date, accepts) => {
  expect(() => dailyPuzzle(date as string)).toThrow(SetupError);
  expect(() => dailyPuzzle(date as string)).toThrow(accepts);
});

test('every story comes on every weekday, and never two days running', () => {
  const year = days(365);
  expect(new Set(year.map((day) => `${storyOfDay(day)} ${weekdayOf(day)}`)).size).toBe(14 * 7);
  for (const choose of [storyOfDay, storyWithoutMurder])
    expect(year.filter((day) => choose(day) === choose(day + 1))).toEqual([]);
  expect(new Set(year.map(storyWithoutMurder))).toEqual(new Set(STORIES_WITHOUT_MURDER));
});

test('in any story, a day has the same clues about the same squares', () => {
  const byRow = ({ categories, clues }: CaseFile) => {
    const rows = Object.values(categories).flat();
    return JSON.stringify(clues, (_, value) =>
      rows.includes(value) ? rows.indexOf(value) : value,
    );
  };
  for (const day of days(7))
    for (const story of STORIES) {
      const { caseFile } = puzzleOfDay(day, story);
      expect(storyOf(caseFile.categories)).toBe(story);
      expect(byRow(caseFile)).toBe(byRow(puzzleOfDay(day).caseFile));
    }
});

test('a writer’s own deck is no story, even if it borrows some names', () => {
  expect(storyOf({ who: ['poppy', 'ann'], what: ['cake', 'pie'] })).toBeUndefined();
  expect(storyOf({ baker: ['poppy', 'crumb'], what: ['cake', 'pie'] })).toBeUndefined();
});
