import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testWait as wait } from '../../test/wait.js';
import { createMatch, dealRecord } from '../engine/index.js';
import { clue } from '../games/clue/index.js';
import { gameAtStep, GuidedSession } from './index.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const setup = { players: 2, seed: 'monday' };
const [roll, endTurn] = [{ type: 'roll' }, { type: 'endTurn' }];
const match = createMatch(clue, setup);
match.play(0, roll);
const [walk, otherWalk] = match.legalMoves(0);
/** No bot would choose this, so it can only come from the script. */
const blunder = { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' };

const script = {
  seats: [{}, { level: 'expert' }],
  record: dealRecord(clue, setup),
  steps: [{}, { move: roll }, { move: walk }, { move: endTurn }, {}, { move: blunder }],
};

function open(step) {
  const session = new GuidedSession({ ...clue, tableRules: {} }, script, { wait }, step);
  session.setBeat(10);
  return session;
}

test('a step with no move offers none, and waits for the reader', async () => {
  const session = open();
  expect(session.current.moves).toEqual([]);
  await expect(session.play(roll)).rejects.toMatchObject({ reason: 'not-allowed' });
  const { next } = session.guide;
  next();
  next();
  expect([session.guide.step, session.current.moves]).toEqual([1, [roll]]);
});

test('only the scripted move is offered or taken', async () => {
  const session = open(2);
  session.guide.next();
  expect(session.current.moves).toEqual([walk]);
  await expect(session.play(otherWalk)).rejects.toMatchObject({ reason: 'not-allowed' });
  await session.play(walk);
  expect(session.save()).toEqual(gameAtStep(script, 3));
});

test('a bot waits for the reader, and then makes the scripted move', async () => {
  const session = open(4);
  await vi.advanceTimersByTimeAsync(1000);
  expect(session.save()).toEqual(gameAtStep(script, 4));
  session.guide.next();
  await vi.advanceTimersByTimeAsync(11);
  expect(session.save().record.moves[3]).toEqual(blunder);
  expect(session.guide).toBeUndefined();
});

test('once the script is left, every move is open and bots choose for themselves', async () => {
  const mine = open(2);
  mine.guide.leave();
  expect(mine.current.moves).toEqual(match.legalMoves(0));

  const theirs = open(5);
  await vi.advanceTimersByTimeAsync(5);
  theirs.guide.leave();
  await vi.advanceTimersByTimeAsync(11);
  expect(theirs.save().record.moves[3]).toEqual(roll);
});
