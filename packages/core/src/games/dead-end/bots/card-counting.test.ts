import { expect, test } from 'vitest';
import { createBot, createMatch } from '../../../engine/index.js';
import { deadEnd } from '../index.js';
import { clockOf } from './card-counting.js';
import { situationOf, successorsOf } from './situation.js';

/** Each move of some games among casual bots, with the mover's view before and after it. */
const played = Array.from({ length: 25 }, (_, seed) => {
  const match = createMatch(deadEnd, { players: 2, seed });
  const bot = createBot(deadEnd, { level: 'casual', seed });
  const steps = [];
  for (let seat = match.toMove; seat !== null; seat = match.toMove) {
    const before = match.view(seat);
    const move = bot.choose(before, match.legalMoves(seat));
    match.play(seat, move);
    if (move.type !== 'move') steps.push({ before, move, after: match.view(seat) });
  }
  return steps;
}).flat();

test('the detective arrives only by a draw that was thought able to bring him', () => {
  const draws = played.filter(({ move }) => move.type === 'draw');
  const fatal = draws.filter(({ after }) => !after.detective);
  expect(fatal.length).toBeGreaterThan(0);
  for (const { before } of fatal) expect(clockOf(before).arrival).toBeGreaterThan(0);
  for (const { before, after } of draws) {
    const { arrival } = clockOf(before);
    expect(arrival).toBeLessThanOrEqual(1);
    if (after.detective) expect(arrival).toBeLessThan(1);
    if (before.log.filter(({ type }) => type === 'draw').length < 19) expect(arrival).toBe(0);
  }
});

test('a portrait that was sent to the back is not expected next', () => {
  const changes = played.filter(({ before, after }) => before.favourite !== after.favourite);
  let narrowed = 0;
  for (const { before, after } of changes) {
    const situation = situationOf(before);
    const successors = successorsOf(situation, before.favourite);
    expect(successors).toContain(after.favourite);
    if (successors.length < situation.living.length - 1) narrowed++;
  }
  expect(narrowed).toBeGreaterThan(0);
});
