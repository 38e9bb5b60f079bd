import { createPuzzle, deduce, explain, findConflict, parseCase } from '@deerstalker/core';
import { consistencyOf, countDeals } from '@deerstalker/core/deduction';
import { finish } from '@deerstalker/core/engine';
import { expect, test, vi } from 'vitest';
import { budget } from '../../packages/core/src/deduction/model/budget.js';
import { TANGLED_ENTRIES as LAST, tangledNotes, vagueNotes } from './hard-cases.js';

vi.mock('../../packages/core/src/deduction/model/budget.js', { spy: true });

const TOO_HARD = expect.objectContaining({ name: 'CaseError', reason: 'too-hard' });
const TANGLED = tangledNotes();
const numbered = (text: string) => {
  const caseFile = parseCase(text);
  return [caseFile, caseFile.clues.map((_, index) => index + 1)] as const;
};

test('a case that is too hard to check is not called consistent', () => {
  expect(finish(consistencyOf(...numbered(TANGLED)))).toEqual({ verdict: 'unknown' });
  expect(() => findConflict(parseCase(TANGLED))).toThrow(TOO_HARD);
});

test('vague notes at a large table get certain facts, and odds that are marked as estimates', () => {
  const caseFile = parseCase(`${vagueNotes('a', 35)}Ben has one of y0, y1\nBen does not have y1`);
  const { estimated, chance } = countDeals(caseFile, { positions: 40_000 });
  expect(estimated).toBe(true);
  expect([chance.y0.Ben, chance.y0.envelope]).toEqual([1, 0]);
  expect(findConflict(caseFile)).toBe(null);
});

test('a plain contradiction is found however hard the other clues are', () => {
  const [caseFile, sources] = numbered(`${TANGLED}Ben has y0\nBen does not have y0`);
  expect(findConflict(caseFile)).toEqual([LAST, LAST + 1]);
  expect(finish(consistencyOf(caseFile, sources))).toEqual({
    verdict: 'conflict',
    entries: [LAST + 1, LAST + 2],
  });
  expect(deduce(caseFile).deals).toBe(0);
  expect(explain(caseFile, { card: 'y0', holder: 'Ben', holds: true })).toBe(null);
});

test('all the searches of one call share one budget', () => {
  const { caseFile, solution } = createPuzzle({ seed: 'budget', level: 5 });
  vi.mocked(budget).mockClear();
  const proof = explain(caseFile, { card: solution[0] as string, holder: 'envelope', holds: true });
  expect(proof?.clues.length).toBeGreaterThan(1);
  expect(budget).toHaveBeenCalledOnce();
});
