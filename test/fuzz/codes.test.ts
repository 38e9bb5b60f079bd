import { formatCode, games } from '@deerstalker/core';
import { Random } from '@deerstalker/core/engine';
import { expect, test } from 'vitest';
import { unwrap, wrap } from '../../packages/core/src/records/code.js';
import { formatNumbers } from '../../packages/core/src/records/digits.js';
import { playThrough } from '../conformance/playthrough.js';
import golden from '../golden/progress-2.json';
import { fuzz } from './fuzz.js';
import { longTexts, mutatedTexts, mutatedValues, WRONG_VALUES } from './inputs.js';

const core = new URL('../../packages/core/src/index.ts', import.meta.url);
const deduction = new URL('../../packages/core/src/deduction/index.ts', import.meta.url);
const records = games.map((game) => {
  const record = playThrough(game, { players: 3, seed: 'fuzz' }, ['random']);
  return { ...record, moves: record.moves.slice(0, 6) };
});

/** Most edits of a code only fail its check, so its numbers are also edited and wrapped anew. */
function damaged(codes) {
  const random = Random.seeded('codes');
  const prefix = codes[0].slice(0, 2);
  const forged = Array.from({ length: 1500 }, () => {
    const numbers = unwrap(random.pick(codes), prefix);
    const inserted = random.pick([[], [0], [1], [random.below(128)], [2 ** 31], [2 ** 53]]);
    numbers.splice(random.below(numbers.length), random.pick([0, 1, 1, 1, 50]), ...inserted);
    return wrap(formatNumbers(numbers), prefix);
  });
  return [...forged, ...mutatedTexts(codes, 300), ...longTexts(prefix, 39_000), ...WRONG_VALUES];
}

test.each([
  ['parseCode', core, damaged(records.map(formatCode))],
  ['replayMatch', core, mutatedValues(records, 1500)],
  ['parsePuzzleCode', deduction, damaged([golden.puzzleCode])],
  ['parseProgress', deduction, damaged([golden.code])],
])(
  '%s gives a result or its own error, within the limits',
  async (parser, module, inputs) => {
    const { accepted, refused } = await fuzz({ module, parser, errors: ['RecordError'] }, inputs);
    expect(Math.min(accepted, refused)).toBeGreaterThan(10);
  },
  120_000,
);
