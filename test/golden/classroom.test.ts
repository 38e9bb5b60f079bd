import { expect, test } from 'vitest';
import {
  answerDigest,
  assignmentId,
  parseAssignment,
} from '../../packages/core/src/classroom/index.js';
import { parseHandIn, parseProgress } from '../../packages/core/src/deduction/index.js';
import { assignment, progress, result, team } from './classroom.json';

// A failure here means that a class's link, a code that was handed in, or a clue card no longer opens.

test('progress of format 3 opens whole', () => {
  expect(JSON.parse(JSON.stringify(parseProgress(progress.code)))).toEqual(progress.work);
});

test('an assignment of format 1 opens whole, and keeps the id that its results name', () => {
  expect(parseAssignment(assignment.code)).toEqual(assignment.assignment);
  expect(assignmentId(assignment.code)).toBe(assignment.id);
});

test('a result code of format 1 opens whole', () => {
  expect(parseHandIn(result.code)).toEqual(result.handIn);
});

test('a team’s link still knows its answer', () => {
  expect(answerDigest(team.clues, team.solution)).toBe(team.answer);
});
