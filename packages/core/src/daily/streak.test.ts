import { expect, test } from 'vitest';
import { NO_PROGRESS, type Progress } from '../deduction/index.js';
import { formatDayRecord, mergeDayRecords, parseDayRecord, streaksOf } from './index.js';
import type { DayRecord } from './index.js';

const record = (begun: number, finished?: number, ending?: Progress['ending']): DayRecord => ({
  progress: { ...NO_PROGRESS, attempts: ending ? 1 : 0, ending },
  begun,
  finished,
  offset: 0,
});
const solved = (day: number, changes = {}): [number, DayRecord] => [
  day,
  { ...record(day, day, 'deduced'), ...changes },
];
const streaks = (day: number, history: [number, DayRecord][], offset = 0) => {
  const { current, best } = streaksOf(new Map(history), { day, offset });
  return [current, best];
};

test('a streak stands until a whole day has been missed', () => {
  const history = [solved(11), solved(10)];
  expect([11, 12, 13].map((day) => streaks(day, history))).toEqual([
    [2, 2],
    [2, 2],
    [0, 2],
  ]);
  expect(streaks(13, [...history, solved(13)])).toEqual([1, 2]);
});

test.each([
  ['a lucky guess', record(11, 11, 'guessed'), 3],
  ['a puzzle finished on the next day', record(11, 12, 'deduced'), 3],
  ['a puzzle finished two days on', record(11, 13, 'deduced'), 1],
  ['a past day that was begun later', record(12, 12, 'deduced'), 1],
  ['a puzzle given up', record(11, 11, 'shown'), 1],
])('%s in the middle of three days leaves the right streak', (_, middle, length) => {
  expect(streaks(13, [solved(10), [11, middle], solved(12)])).toEqual([length, length]);
});

test('yesterday’s half-done puzzle keeps the streak open for one day', () => {
  const history: [number, DayRecord][] = [solved(10), [11, record(11)]];
  expect([12, 13].map((day) => streaks(day, history)[0])).toEqual([1, 0]);
});

test('a date may be skipped only by crossing the date line westward', () => {
  const [losAngeles, london, sydney] = [-480, 0, 660];
  const after = (from: number, offset: number) =>
    streaks(12, [solved(10, { offset: from }), solved(12, { offset })], offset)[0];
  expect(after(losAngeles, sydney)).toBe(2);
  expect(after(losAngeles, london)).toBe(1);
  expect(after(sydney, losAngeles)).toBe(1);
});

test('of two tabs’ records, the first result and the earlier beginning stand', () => {
  const first = record(10, 10, 'guessed');
  expect(mergeDayRecords(first, record(10, 11, 'deduced'))).toEqual(first);
  expect(mergeDayRecords(record(10), record(11, 11, 'deduced'))).toMatchObject({
    begun: 10,
    finished: 11,
    progress: { ending: 'deduced' },
  });
});

test('a stored day that cannot be read says why', () => {
  const text = formatDayRecord(record(10, 11, 'deduced'));
  const changed = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes });
  const faultOf = (stored: string) => {
    try {
      return void parseDayRecord(stored);
    } catch (error) {
      return (error as { reason: string }).reason;
    }
  };
  expect(faultOf(text)).toBeUndefined();
  expect(faultOf(changed({ format: 2 }))).toBe('newer');
  const fields = [{ begun: '10' }, { finished: 1.5 }, { offset: null }, { progress: 'x' }];
  for (const stored of ['', 'null', '[]', '7', text.slice(0, -3), ...fields.map(changed)])
    expect(faultOf(stored), stored).toBe('damaged');
});
