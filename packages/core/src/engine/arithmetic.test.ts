import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, log, power } from './arithmetic.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const between = (min, max) => fc.double({ min, max, noNaN: true });
const near = (ours, theirs) => Math.abs(ours - theirs) <= 1e-12 * Math.abs(theirs);

test('exp, log and power agree with Math to 12 digits', () => {
  check(between(-700, 700), (x) => near(exp(x), Math.exp(x)));
  check(between(Number.MIN_VALUE, Number.MAX_VALUE), (x) => near(log(x), Math.log(x)));
  check(between(0.01, 9), between(-9, 9), (x, y) => near(power(x, y), x ** y));
  check(between(0.01, 9), fc.integer({ min: -40, max: 40 }), (x, n) =>
    near(power(-x, n), (-x) ** n),
  );
});

test('the ends of their ranges', () => {
  expect([exp(0), exp(-Infinity), exp(Infinity), exp(NaN)]).toEqual([1, 0, Infinity, NaN]);
  expect([log(1), log(0), log(Infinity), log(-1)]).toEqual([0, -Infinity, Infinity, NaN]);
  expect([power(0, 0), power(0, 0.5), power(2, 53)]).toEqual([1, 0, 9_007_199_254_740_992]);
});
