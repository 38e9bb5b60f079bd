import { describe, expect, test, vi } from 'vitest';
import { createMachine } from 'xstate';
import { clue, createBot, createMatch, IllegalMoveError, SetupError } from '../index.js';

const start = () => createMatch(clue, { players: 3, seed: 'monday' });
const roll = { type: 'roll' };

describe('a setup', () => {
  test.each([
    [undefined, 'setup', 'an object'],
    [[3], 'setup', 'an object'],
    ...[undefined, 1, 7, 2.5, '3', NaN].map((players) => [{ players }, 'players', '2 to 6']),
    ...[null, NaN, Infinity, {}, 1n, 'x'.repeat(201)].map((seed) => [
      { players: 2, seed },
      'seed',
      '200',
    ]),
    [{ players: 2, sead: 1 }, 'setup', 'players, seed, suspects; got "sead"'],
  ])('that is bad names the field and what it accepts (%#)', (setup, field, accepts) => {
    const attempt = () => createMatch(clue, setup);
    expect(attempt).toThrow(SetupError);
    expect(attempt).toThrow(new RegExp(`^"${field}" accepts .*${accepts}`));
  });

  test('needs a game, and not its name', () => {
    expect(() => createMatch('clue', { players: 2 })).toThrow(/"game" accepts/);
    expect(() => createBot(undefined)).toThrow(/"game" accepts/);
  });

  test('takes a number and its digits for the same seed', () => {
    const [number, text] = [7, '7'].map((seed) => createMatch(clue, { players: 2, seed }));
    expect(number.view(0)).toEqual(text.view(0));
  });

  test('without a seed draws a fresh one, which the record keeps', () => {
    const [one, other] = [1, 2].map(() => createMatch(clue, { players: 2 }));
    expect(one.record().setup.seed).not.toBe(other.record().setup.seed);
    expect(createMatch(clue, one.record().setup).view(0)).toEqual(one.view(0));
  });
});

describe('a match', () => {
  const circular = { type: 'roll' };
  circular.self = circular;

  test.each([
    ['not-your-turn', 1, roll],
    ['malformed', 0, 'roll'],
    ['malformed', 0, { type: 'xstate.stop' }],
    ['wrong-phase', 0, { type: 'endTurn' }],
    ['not-allowed', 0, { type: 'takePassage' }],
    ['not-allowed', 0, { type: 'accuse', suspect: 'plum', weapon: 'rope' }],
    ['not-allowed', 0, circular],
  ])('refuses a move as %s (%#)', (reason, seat, move) => {
    const attempt = () => start().play(seat, move);
    expect(attempt).toThrow(IllegalMoveError);
    expect(attempt).toThrow(expect.objectContaining({ reason }));
  });

  test.each([
    { type: 'accuse' },
    { type: 'accuse', suspect: {}, weapon: 'rope', room: 'hall' },
    { type: 'roll', extra: 1 },
    circular,
  ])('shows no rule a move of the wrong shape (%#)', (move) => {
    const movesOfType = vi.fn(clue.rules.movesOfType);
    const match = createMatch({ ...clue, rules: { ...clue.rules, movesOfType } }, { players: 2 });
    expect(() => match.play(0, move)).toThrow(IllegalMoveError);
    expect(movesOfType).not.toHaveBeenCalled();
  });

  test('keeps an error short, however long the move', () => {
    expect(() => start().play(0, { type: 'x'.repeat(1e5) })).toThrow(/^.{1,200}$/);
  });

  test.each([-1, 3, 0.5, '0', undefined])('has no view for seat %j', (seat) => {
    expect(() => start().view(seat)).toThrow(/0 to 2 or "spectator"/);
  });

  test('calls a listener once for each subscription', () => {
    const [match, listener] = [start(), vi.fn()];
    match.subscribe(listener)();
    match.subscribe(listener);
    match.subscribe(listener);
    match.play(0, roll);
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test('does not call a listener that another has just unsubscribed', () => {
    const [match, listener] = [start(), vi.fn()];
    match.subscribe(() => unsubscribe());
    const unsubscribe = match.subscribe(listener);
    match.play(0, roll);
    expect(listener).not.toHaveBeenCalled();
  });

  test('lets a listener play the next move', () => {
    const match = start();
    match.subscribe(() => match.phase === 'moving' && match.play(0, match.legalMoves(0)[0]));
    match.play(0, roll);
    expect(match.phase).toBe('concluding');
  });

  test('throws a fault in the rules at the caller, and does not record the move', () => {
    const fail = () => {
      throw new Error('a fault');
    };
    const machine = createMachine({
      id: 'faulty',
      initial: 'a',
      states: { a: { on: { roll: { actions: fail } } } },
    });
    const rules = { ...clue.rules, toMove: () => 0, movesOfType: () => [roll] };
    const match = createMatch({ ...clue, machine, rules }, { players: 2 });
    expect(() => match.play(0, roll)).toThrow('a fault');
    expect(match.record().moves).toEqual([]);
  });
});

describe('a bot', () => {
  test('of an unknown level is refused, with the levels that there are', () => {
    expect(() => createBot(clue, { level: 'genius' })).toThrow(/"level" accepts random, casual/);
  });

  test('of a level that the game lacks is refused', () => {
    const game = { ...clue, bots: {} };
    expect(() => createBot(game, { level: 'expert' })).toThrow('accepts random; got "expert"');
  });

  test('needs a legal move to choose', () => {
    expect(() => createBot(clue).choose(start().view(1), [])).toThrow(/got none/);
  });

  test('at random picks a type first, so one roll is as likely as all 324 accusations', () => {
    const match = start();
    const types = Array.from(
      { length: 400 },
      (_, seed) =>
        createBot(clue, { level: 'random', seed }).choose(match.view(0), match.legalMoves(0)).type,
    );
    expect(types.filter((type) => type === 'roll').length / 400).toBeCloseTo(0.5, 1);
  });
});
