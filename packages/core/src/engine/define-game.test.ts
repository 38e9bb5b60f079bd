import { describe, expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import {
  createBot,
  createMatch,
  defineGame,
  formatCode,
  parseCode,
  Random,
  replayMatch,
} from '../index.js';

const take = assign(({ context, event }) => ({
  left: context.left - event.count,
  turn: 1 - context.turn,
}));

/** Nim. Its state has an id of its own, which no phase is named by. */
const chart = (playing = {}, states = { over: { type: 'final' } }) =>
  createMachine({
    context: { left: 7, turn: 0 },
    initial: 'playing',
    states: {
      playing: {
        id: 'main',
        on: { take: { actions: take } },
        always: { guard: ({ context }) => !context.left, target: 'over' },
        ...playing,
      },
      ...states,
    },
  });

const nim = {
  id: 'nim',
  players: { min: 2, max: 2 },
  machine: chart(),
  moves: {
    take: ({ left }) => [1, 2, 3].flatMap((count) => (count > left ? [] : { type: 'take', count })),
  },
  toMove: ({ turn }) => turn,
  winners: ({ turn }) => [1 - turn],
  view: ({ left }) => ({ left }),
};

function playOut(game) {
  const match = createMatch(game, { players: 2, seed: 1 });
  const bot = createBot(game, { level: 'random', seed: 1 });
  for (let seat; (seat = match.toMove) !== null;)
    match.play(seat, bot.choose(match.view(seat), match.legalMoves(seat)));
  return { match, outcome: match.outcome };
}

describe('a game of one’s own', () => {
  test('is played, refuses an illegal move, and has a code that replays', () => {
    const game = defineGame(nim);
    const fresh = createMatch(game, { players: 2 });
    expect(fresh.view(1)).toEqual({
      left: 7,
      seat: 1,
      players: 2,
      step: 0,
      phase: 'playing',
      toMove: 0,
      outcome: null,
    });
    for (const move of [{ count: 4 }, { count: 1, more: true }, {}])
      expect(() => fresh.play(0, { type: 'take', ...move })).toThrow('not-allowed');

    const { match, outcome } = playOut(game);
    const record = match.record();
    expect(outcome).toEqual({ winners: [(record.moves.length - 1) % 2], reason: 'over' });
    expect(parseCode(formatCode(record))).toEqual(record);
    expect(replayMatch(record).outcome).toEqual(outcome);
  });

  test('draws other numbers from another number for a seed', () => {
    const draw = (seed) => Random.seeded(seed).below(1e9);
    expect([draw(1) === draw('1'), draw(1) === draw(2)]).toEqual([true, false]);
  });

  test('gives out a copy of its winners', () => {
    const winners = [0];
    expect(playOut(defineGame({ ...nim, winners: () => winners })).outcome.winners).not.toBe(
      winners,
    );
  });

  test('does not take the place of one of ours', () => {
    defineGame({ ...nim, id: 'clue' });
    const record = { format: 1, game: 'clue', setup: { players: 3, seed: 'a' }, moves: [] };
    expect(replayMatch(record).phase).toBe('starting');
  });

  test.each([
    [{ id: 'My Game' }, '"id" must be'],
    [{ players: 2 }, '"players" must be { min, max }'],
    [{ players: { min: 2, max: 9 } }, 'from 1 to 6'],
    [{ legalMoves: () => [] }, 'no field "legalMoves"'],
    [{ view: undefined }, '"view" must be a function'],
    [{ version: 0 }, '"version" must be'],
    [{ machine: { states: {} } }, '"machine" must be'],
    [{ moves: {} }, 'the state "playing" takes "take", which is not in "moves"'],
    [{ moves: { ...nim.moves, pass: () => [] } }, 'no state takes the move "pass"'],
    [{ moves: { take: [] } }, '"moves.take" must be a function'],
    [{ bots: { clever: { choose() {} } } }, '"bots" has "clever"'],
    [{ bots: { casual: () => 1 } }, '"bots.casual" must have a function "choose"'],
    [{ machine: chart({ after: { 100: 'over' } }) }, 'the state "playing" has "after"'],
    [{ machine: chart({ on: { take: { actions: 'taek' } } }) }, 'has the action "taek"'],
    [{ machine: chart({}, { over: {} }) }, 'type "final"'],
  ])('is refused with %o', (change, message) => {
    expect(() => defineGame({ ...nim, ...change })).toThrow(message);
  });

  test.each([
    [{ moves: { take: () => [1, 2] } }, 'moves.take must give a list of moves'],
    [{ moves: { take: () => [] } }, 'seat 0 has no legal move'],
    [{ toMove: ({ player }) => player }, 'toMove must give a seat, counted from 0; got undefined'],
    [{ winners: () => 1 }, 'in phase "over", winners must give a list of seats'],
    [{ view: () => ({ players: [] }) }, 'view has a "players" of its own'],
    [{ view: ({ hands }, { seat }) => hands[seat] }, 'view throws for seat 0: TypeError'],
    [{ machine: chart({ on: { take: { guard: () => false } } }) }, 'does not take the legal move'],
    [{ view: () => undefined }, 'view must give an object'],
  ])('names what goes wrong in play with %o', (change, message) => {
    expect(() => playOut(defineGame({ ...nim, ...change }))).toThrow(message);
  });
});
