import { expect, test } from 'vitest';
import { stage, webOf } from '../../../../test/moriarty-stage.js';
import { finish } from '../../../engine/index.js';
import { bordersJoining, chainOf, nextStepFor, solvedPathsIn } from '../index.js';

test('two tiles join by the borders that the rules allow, and not by all that look alike', () => {
  expect(bordersJoining('station', 'letter')).toEqual(['b']);
  expect(bordersJoining('cabman', 'cigar')).toEqual(['b']);
  expect(bordersJoining('station', 'informant1')).toEqual(['a', 'b']);
  expect(bordersJoining('docks', 'letter')).toEqual([]);
});

test('an example chain is a legal web, or is refused', () => {
  const tiles = ['moriarty', 'docks', 'museum', 'key', 'theft'] as const;
  expect(solvedPathsIn(chainOf(tiles))).toEqual([tiles.toReversed()]);
  expect(() => chainOf(['moriarty', 'key'])).toThrow('key cannot be attached to moriarty');
});

test('a step of a hint stops at its first attachment, and says whether its aim is met by then', () => {
  const web = webOf('moriarty docks informant1', 'letter', 'theft');
  const staged = stage({ web, on: { holmes: 'informant1', watson: 'docks', adler: 'docks' } });
  const aim = { type: 'solve', tile: 'theft' };
  const first = finish(nextStepFor(staged.view(), staged.moves()));
  expect(first).toMatchObject({ moves: [{ type: 'attach', tile: 'letter' }], aim, isEarly: true });
  const next = staged.play(...first.moves);
  expect(finish(nextStepFor(next.view(), next.moves()))).toMatchObject({
    moves: [
      { type: 'move', to: 'letter' },
      { type: 'attach', tile: 'theft' },
    ],
    aim,
    isEarly: false,
  });
});
