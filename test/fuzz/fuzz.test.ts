import { expect, test } from 'vitest';
import { fuzz } from './fuzz.js';
import { mutatedTexts, mutatedValues } from './inputs.js';

const target = {
  module: new URL('./faulty-parser.ts', import.meta.url),
  parser: 'parse',
  errors: ['RecordError'],
};

test('a result and the parser’s own error both pass', async () => {
  expect(await fuzz(target, ['a', 'refuse', 'b'])).toEqual({ accepted: 2, refused: 1 });
});

test.each([
  ['raw', /input 1, "raw": TypeError/, undefined],
  ['memory', /input 1, "memory": .*memory/, { megabytes: 64, seconds: 60 }],
  ['hang', /input 1, "hang": .*no end/, { megabytes: 64, seconds: 0.5 }],
])('a parser fails on the input "%s"', async (fault, message, limits) => {
  await expect(fuzz(target, ['a', fault], limits)).rejects.toThrow(message);
});

test('mutations vary, and are the same on every run', () => {
  for (const mutate of [mutatedTexts, mutatedValues]) {
    const inputs = mutate(['Players: Ann, Bob'], 50);
    expect(new Set(inputs).size).toBeGreaterThan(25);
    expect(mutate(['Players: Ann, Bob'], 50)).toEqual(inputs);
  }
});
