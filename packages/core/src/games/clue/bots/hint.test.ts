import { expect, test } from 'vitest';
import { finish } from '../../../engine/work.js';
import { countDeals, ENVELOPE } from '../../../deduction/index.js';
import { createBot, createMatch } from '../../../engine/index.js';
import { sourcedCaseOf, clue, hintFor, stepsToRoom } from '../index.js';

test('following the hints wins, and each reason is true of the seat’s view', () => {
  const match = createMatch(clue, { players: 3, seed: 'hints' });
  const rival = createBot(clue, { level: 'casual', seed: 'hints' });
  const met = new Set();
  for (let seat = match.toMove; seat !== null; seat = match.toMove) {
    const [view, moves] = [match.view(seat), match.legalMoves(seat)];
    if (seat || moves.length === 1) {
      match.play(seat, rival.choose(view, moves));
      continue;
    }
    const { move, reason } = finish(hintFor(view, moves));
    const { chance } = countDeals(sourcedCaseOf(view).caseFile);
    const isOpen = (card) => chance[card][ENVELOPE] > 0 && chance[card][ENVELOPE] < 1;
    met.add(reason.type);
    if (reason.type === 'openRoom') expect(isOpen(reason.room)).toBe(true);
    if (reason.type === 'knownRoom') expect(isOpen(reason.room)).toBe(false);
    if (reason.type === 'openCards') expect(reason.cards.every(isOpen)).toBe(true);
    if (reason.type === 'toward') expect(stepsToRoom(move.to, reason.room)).toBe(reason.steps);
    if (reason.type === 'unsure') expect(Object.keys(chance).some(isOpen)).toBe(true);
    if (reason.type === 'certain') expect(Object.keys(chance).some(isOpen)).toBe(false);
    if (reason.type === 'hunch') expect(Object.keys(chance).some(isOpen)).toBe(true);
    match.play(seat, move);
  }
  expect(match.outcome.winners).toEqual([0]);
  expect([...met]).toEqual(expect.arrayContaining(['openRoom', 'openCards', 'toward']));
});
