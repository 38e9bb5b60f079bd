import { expect, test } from 'vitest';
import { SKILLS } from '../../packages/core/src/deduction/index.js';
import { diagnose } from './diagnose.js';

// The rates are measured by the bench. This shows that each skill is found more often than not.
test.each([...SKILLS, undefined])('the check-up finds that a simulated pupil lacks %s', (skill) => {
  const found = ['a', 'b', 'c', 'd', 'e'].map((seed) =>
    diagnose({ kind: 'check-up' }, seed, skill),
  );
  expect(found.filter((each) => each === skill).length).toBeGreaterThanOrEqual(3);
});
