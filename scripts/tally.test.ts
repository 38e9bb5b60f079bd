import { expect, test } from 'vitest';
import { tally } from './tally.js';

test.each([
  ['a clean run has no failure', { passed: 3, total: 3 }, true, { passed: 3, failed: 0 }],
  ['each failed test counts once', { passed: 1, total: 3 }, false, { passed: 1, failed: 2 }],
  ['a skipped test is a failure', { passed: 2, total: 3 }, true, { passed: 2, failed: 1 }],
  ['a run of no tests is a failure', { passed: 0, total: 0 }, true, { passed: 0, failed: 1 }],
  ['a crash after passes is a failure', { passed: 3, total: 3 }, false, { passed: 3, failed: 1 }],
  ['a run with no report is a failure', undefined, true, { passed: 0, failed: 1 }],
])('%s', (_, report, exitedCleanly, counted) => {
  expect(tally(report, exitedCleanly)).toEqual(counted);
});
