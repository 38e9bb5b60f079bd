import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { dealRecord, IllegalMoveError } from '../engine/index.js';
import { clue } from '../games/clue/index.js';
import { testWait as wait } from '../../test/wait.js';
import { LocalSession } from './index.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [person, bot] = [{}, { level: 'casual' }];
const roll = { type: 'roll' };
const wrong = { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' };

function open(seats, { beatShare, ...options } = {}) {
  const record = dealRecord(clue, { players: seats.length, seed: 'monday' });
  return new LocalSession(
    { ...clue, tableRules: { beatShare } },
    { seats, record },
    { wait, ...options },
  );
}

describe('a person', () => {
  test('gets their own view and moves, and hears of each move', async () => {
    const [session, listener] = [open([person, bot]), vi.fn()];
    session.subscribe(listener);
    expect(session.current.view.hand).toHaveLength(9);
    expect(session.current.publicView.hand).toEqual([]);
    expect(session.current.moves).toContainEqual(roll);
    await session.play(roll);
    expect(listener.mock.calls).toEqual([[session.current]]);
    expect(session.current).toMatchObject({ lastMover: 0, view: { step: 1 }, finalRecord: null });
  });

  test('is refused an illegal move, which changes nothing', async () => {
    const session = open([person, bot]);
    const before = session.current;
    await expect(session.play({ type: 'endTurn' })).rejects.toThrow(IllegalMoveError);
    expect(session.current).toBe(before);
  });

  test('cannot move for a bot', async () => {
    await expect(open([bot, person]).play(roll)).rejects.toMatchObject({ reason: 'not-your-turn' });
  });

  test('who shares the screen sees and plays nothing until they take it', async () => {
    const session = open([person, person]);
    expect(session.current).toMatchObject({
      seat: 'spectator',
      awaited: 0,
      moves: [],
      view: { hand: [] },
    });
    await expect(session.play(roll)).rejects.toThrow(IllegalMoveError);
    await session.takeScreen();
    expect(session.current).toMatchObject({ seat: 0, awaited: null });
    await session.play(wrong);
    expect(session.current).toMatchObject({ seat: 'spectator', awaited: 1, view: { hand: [] } });
  });

  test('who shares the screen keeps it while a bot answers them, and not once their turn is over', async () => {
    const session = open([person, bot, person]);
    session.setBeat(1000);
    const seenInBotsMoves = new Set();
    session.subscribe(({ seat, view }) => {
      if (view.toMove === 1) seenInBotsMoves.add(`turn ${view.turn}, seen by ${seat}`);
    });
    while (session.current.view.step < 120) {
      const { awaited, moves } = session.current;
      const suggest = moves.find(({ type, to }) => type === 'suggest' || typeof to === 'string');
      if (awaited !== null) await session.takeScreen();
      else if (moves.length) await session.play(suggest ?? moves[0]);
      else await vi.advanceTimersByTimeAsync(1000);
    }
    expect([...seenInBotsMoves].sort()).toEqual(['turn 0, seen by 0', 'turn 1, seen by spectator']);
  });

  test('gets the record, and so the seed, only when the game is over', async () => {
    const session = open([person, person]);
    for (const seat of [0, 1]) {
      expect(JSON.stringify(session.current), `seat ${seat}`).not.toContain('monday');
      await session.takeScreen();
      await session.play(wrong);
    }
    expect(session.current.finalRecord.moves).toEqual([wrong, wrong]);
  });
});

describe('a bot', () => {
  test('moves after its share of a beat, and not while paused', async () => {
    const session = open([bot, person], { beatShare: () => 0.5 });
    await vi.advanceTimersByTimeAsync(5000);
    session.setBeat(1000);
    await vi.advanceTimersByTimeAsync(499);
    expect(session.current.view.step).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(session.current.view.step).toBe(1);
    session.setBeat(null);
    await vi.advanceTimersByTimeAsync(5000);
    expect(session.current.view.step).toBe(1);
  });

  function withSlowBot() {
    const asked = [];
    const choose = (view, _, signal) =>
      new Promise((resolve, reject) => asked.push({ view, signal, resolve, reject }));
    const session = open([bot, person], { createBot: () => ({ choose }) });
    session.setBeat(0);
    return { session, asked };
  }

  test('may take its time, and sees only its own view', async () => {
    const { session, asked } = withSlowBot();
    await vi.advanceTimersByTimeAsync(5000);
    expect([asked.length, asked[0].view.seat, session.current.view.step]).toEqual([1, 0, 0]);
    asked[0].resolve(roll);
    await vi.advanceTimersByTimeAsync(5);
    expect(session.current.view.step).toBe(1);
  });

  test.each(['resolve', 'reject'])(
    'is abandoned by a pause, and a late %s is ignored',
    async (settle) => {
      const { session, asked } = withSlowBot();
      await vi.advanceTimersByTimeAsync(5);
      session.setBeat(null);
      expect(asked[0].signal.aborted).toBe(true);
      session.setBeat(0);
      asked[0][settle](wrong);
      await vi.advanceTimersByTimeAsync(5);
      expect([asked.length, session.current.view.step]).toEqual([2, 0]);
    },
  );
});

test('a closed session leaves no timer, and takes no move', async () => {
  const [waiting, playing] = [open([bot, person]), open([person, bot])];
  waiting.setBeat(1000);
  for (const session of [waiting, playing]) session.close();
  waiting.setBeat(0);
  expect(vi.getTimerCount()).toBe(0);
  await expect(playing.play(roll)).rejects.toThrow(IllegalMoveError);
});

test('a rematch keeps the seats and options, and deals afresh', () => {
  const session = open([person, bot]);
  const [first, second] = [session.save(), session.rematch()];
  expect(second.record.setup.seed).not.toBe('monday');
  expect({
    ...second,
    record: { ...second.record, setup: { ...second.record.setup, seed: 'monday' } },
  }).toEqual(first);
});
