import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatProgress, parseProgress, scoreOf } from '../../packages/core/src/deduction/index.js';
import { formatSuspendData, parseSuspendData } from '../../site/teach/suspend-data.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
/** The largest case is 36 cards by 9 holders. */
const SQUARES = 324;

function workOf({ squares, helped, ending }) {
  const stages = Object.fromEntries(upTo(helped).map((step) => [step, 3]));
  return formatProgress({
    ...{ hints: helped * 3, checks: helped, attempts: helped + 1, peeked: false, ending },
    marks: Array(squares).fill('no'),
    puzzle: 36 ** 5,
    paid: { stages, slips: upTo(helped), checked: 36 ** 5 },
  });
}

function stored(work, current) {
  const text = formatSuspendData({ lesson: 'abcdefghij', practice: true, work }, current);
  expect(text.length).toBeLessThan(4096);
  return parseSuspendData(text).work;
}

test('any work on 50 puzzles fits, with every score and all of the open puzzle', () => {
  const one = fc.record({
    squares: fc.nat(SQUARES),
    helped: fc.nat(SQUARES),
    ending: fc.constantFrom(undefined, 'deduced', 'guessed', 'shown'),
  });
  const result = (code) => {
    const progress = parseProgress(code);
    return [scoreOf(progress), progress.ending, progress.hints, progress.puzzle];
  };
  const course = fc.array(one.map(workOf), { minLength: 50, maxLength: 50 });
  fc.assert(
    fc.property(course, fc.nat(49), (work, current) => {
      const kept = stored(work, current);
      expect(kept.map(result)).toEqual(work.map(result));
      expect(kept[current]).toBe(work[current]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('finished puzzles make room before unfinished ones', () => {
  const work = upTo(50).map((index) =>
    workOf({ squares: 120, helped: 10, ending: index < 20 ? undefined : 'deduced' }),
  );
  const kept = stored(work, 49);
  expect(kept.slice(0, 20)).toEqual(work.slice(0, 20));
  expect(parseProgress(kept[20]).marks).toEqual([]);
});
