import { finish } from '@deerstalker/core/engine';
import { expect, test } from 'vitest';
import {
  assessPuzzle,
  digestOf,
  parseProgress,
  parsePuzzleCode,
} from '../../packages/core/src/deduction/index.js';
import named from './progress-2.json';
import { progress, puzzles } from './puzzles.json';

// A failure here means that shared puzzle links, or work kept in an LMS, no longer open.

test.each(puzzles)('a puzzle code of format 1 opens whole (%#)', ({ code, notes, solution }) => {
  expect(parsePuzzleCode(code)).toEqual(notes);
  expect(finish(assessPuzzle(notes)).solution).toEqual(solution);
});

test('progress of format 1 opens whole', () => {
  expect(JSON.parse(JSON.stringify(parseProgress(progress.code)))).toEqual(progress.work);
});

test('progress of format 2 opens whole, and still names its puzzle', () => {
  expect(JSON.parse(JSON.stringify(parseProgress(named.code)))).toEqual(named.work);
  expect(digestOf(named.puzzleCode)).toBe(named.work.puzzle);
});
