import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { testWait as wait } from '../../test/wait.js';
import { createBot, dealRecord } from '../engine/index.js';
import { clue } from '../games/clue/index.js';
import { BOT_TIME_LIMIT, LocalSession } from './index.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const working = ({ seed }) => createBot(clue, { level: 'random', seed });
const hanging = () => ({ choose: () => new Promise(() => undefined) });
const fail = () => {
  throw new Error('oops');
};

function open(create, other = { level: 'casual' }) {
  const ownBots = { create, find: () => ownBots.create, log: vi.fn() };
  const seats = [{ level: 'casual', bot: 'mine' }, other];
  const record = dealRecord(clue, { players: 2, seed: 'monday' });
  const session = new LocalSession(clue, { seats, record }, { wait, ownBots });
  const faults = [];
  session.subscribe(({ botFault }) => botFault && faults.push(botFault));
  session.setBeat(0);
  return { session, ownBots, faults };
}

test('an asynchronous bot makes every move of its seat, from its own view', async () => {
  const [asked, seeds] = [[], []];
  const { session, faults } = open(async ({ seed }) => {
    seeds.push(seed);
    return {
      async choose(view, moves) {
        await new Promise((resolve) => setTimeout(resolve, BOT_TIME_LIMIT - 1));
        asked.push({ view, move: working({ seed }).choose(view, moves) });
        return asked.at(-1).move;
      },
    };
  });
  await vi.runAllTimersAsync();
  const { moves } = session.current.finalRecord;
  expect(asked.length).toBeGreaterThan(1);
  for (const { view, move } of asked) expect([view.seat, moves[view.step]]).toEqual([0, move]);
  expect(faults).toEqual([]);
  expect(seeds).toEqual([expect.not.stringContaining('monday')]);
});

test.each([
  ['throws', 'threw', () => ({ choose: fail })],
  ['rejects', 'threw', () => ({ choose: async () => fail() })],
  ['cannot be made', 'threw', fail],
  ['has no choose', 'threw', () => ({})],
  ['hangs', 'slow', hanging],
  ['is never made', 'slow', () => new Promise(() => undefined)],
  ['gives nothing', 'illegal', () => ({ choose: () => undefined })],
  [
    'adds a move of its own',
    'illegal',
    () => ({ choose: (_, moves) => (moves[0] = { type: 'pass' }) }),
  ],
  ['is absent', 'absent', undefined],
])('a bot that %s is reported once, and the game is played out', async (_, reason, create) => {
  const { session, faults, ownBots } = open(create);
  await vi.runAllTimersAsync();
  expect(faults).toEqual([{ name: 'mine', reason }]);
  expect(session.current.view.outcome).not.toBeNull();
  expect(ownBots.log).toHaveBeenCalledTimes(['threw', 'illegal'].includes(reason) ? 1 : 0);
});

test('a bot that comes a moment after its turn has begun plays it', async () => {
  const { session, ownBots, faults } = open(undefined);
  await vi.advanceTimersByTimeAsync(500);
  expect(session.current.view.step).toBe(0);
  ownBots.create = vi.fn(working);
  await vi.runAllTimersAsync();
  expect([faults, ownBots.create.mock.calls.length]).toEqual([[], 1]);
});

test('a failed bot plays again once it is registered anew', async () => {
  const { session, ownBots } = open(fail);
  const mended = vi.fn(working);
  session.subscribe(({ botFault }) => botFault && (ownBots.create = mended));
  await vi.runAllTimersAsync();
  expect(mended).toHaveBeenCalledOnce();
});

test('a pause is not counted against a bot, and leaves no timer', async () => {
  const { session, faults } = open(hanging, {});
  await vi.advanceTimersByTimeAsync(BOT_TIME_LIMIT - 100);
  session.setBeat(null);
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
  session.setBeat(0);
  await vi.advanceTimersByTimeAsync(BOT_TIME_LIMIT - 100);
  expect([faults, session.current.view.step]).toEqual([[], 0]);
});
