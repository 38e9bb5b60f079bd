import { expect, test } from 'vitest';
import { findConflict } from '../../../deduction/index.js';
import { createBot, createMatch } from '../../../engine/index.js';
import { sourcedCaseOf, clue, analyseGame, ROOMS, SUSPECTS, WEAPONS } from '../index.js';

function reviewed(levels, seed) {
  const match = createMatch(clue, { players: levels.length, seed });
  const bots = levels.map((level) => createBot(clue, { level, seed }));
  for (let seat; (seat = match.toMove) !== null;)
    match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
  const record = match.record();
  const work = analyseGame(record);
  let result;
  while (!(result = work.next()).done);
  const viewAt = (step, seat) => {
    const again = createMatch(clue, record.setup);
    for (const move of record.moves.slice(0, step)) again.play(again.toMove, move);
    return again.view(seat);
  };
  return { ...result.value, record, viewAt, outcome: match.outcome };
}

/** Tries each solution afresh. */
function solutionsIn(view) {
  const { caseFile } = sourcedCaseOf(view);
  const all = SUSPECTS.flatMap((s) => WEAPONS.flatMap((w) => ROOMS.map((r) => [s, w, r])));
  return all.filter((cards) => {
    const unheld = caseFile.players.flatMap(({ name: player }) =>
      cards.map((card) => ({ type: 'lacks', player, card })),
    );
    return !findConflict({ ...caseFile, clues: [...unheld, ...caseFile.clues] });
  }).length;
}

test('the analysis counts the solutions that each seat had left after each turn', () => {
  const { steps, seats, viewAt, record } = reviewed(['casual', 'casual', 'casual'], 'review');
  expect([steps[0], steps.at(-1)]).toEqual([0, record.moves.length]);
  seats.forEach(({ left }, seat) => {
    expect(left).toHaveLength(steps.length);
    for (const turn of [0, steps.length >> 1])
      expect(left[turn]).toBe(solutionsIn(viewAt(steps[turn], seat)));
  });
});

test('a casual bot lets turns go by once it could have known, and an expert does not', () => {
  const missedBy = (level) =>
    [1, 2].flatMap((seed) => {
      const { seats, outcome } = reviewed([level, level, level, level], seed);
      const { knew, accused, left } = seats[outcome.winners[0]];
      expect([accused.right, accused.refuted]).toEqual([true, false]);
      if (knew)
        expect(left.slice(knew.turn - 1, knew.turn + 1).map((n) => n === 1)).toEqual([false, true]);
      return seats.map(({ missed }) => missed);
    });
  expect(Math.max(...missedBy('casual'))).toBeGreaterThan(0);
  expect(Math.max(...missedBy('expert'))).toBe(0);
});

test('a blind accusation is no knowledge', () => {
  const { seats } = reviewed(['random', 'random', 'random'], 1);
  for (const { accused, knew } of seats) {
    expect(accused.left).toBe(solutionsIn(accused.view));
    expect(knew).toBeUndefined();
  }
});
