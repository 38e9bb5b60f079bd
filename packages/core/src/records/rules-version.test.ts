import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { createMatch, RecordError, SetupError } from '../engine/index.js';
import { decode, encode, replay } from './index.js';

/** A game whose view tells which rules version its statechart was dealt under. */
const gameAt = (version) => ({
  id: 'versioned',
  players: { min: 1, max: 1 },
  machine: createMachine({
    id: 'versioned',
    context: ({ input }) => ({ playedUnder: input.rules ?? 1 }),
    initial: 'waiting',
    states: { waiting: {} },
  }),
  rules: {
    version,
    readOptions: () => ({}),
    moveShapes: {},
    toMove: () => 0,
    view: (state) => state,
  },
});
const [released, revised] = [gameAt(1), gameAt(2)];
const deal = (game, rules?) => createMatch(game, { players: 1, seed: 'a', rules });

test('a record of the first rules names no version', () => {
  expect(deal(released).record().setup).toStrictEqual({ players: 1, seed: 'a' });
});

test('a new game is played under the newest rules, and its record and code say so', () => {
  const record = deal(revised).record();
  expect(record.setup.rules).toBe(2);
  expect(replay([revised], record).view(0).playedUnder).toBe(2);
  expect(decode([revised], encode([revised], record))).toEqual(record);
});

test('a record or code with no version replays under the first rules, and stays as it was', () => {
  const record = deal(released).record();
  const code = encode([released], record);
  for (const match of [replay([revised], record), replay([revised], decode([revised], code))]) {
    expect(match.view(0).playedUnder).toBe(1);
    expect(match.record()).toStrictEqual(record);
  }
  expect(encode([revised], record)).toBe(code);
});

test('older rules can be asked for, and the setup deals the same game again', () => {
  const { setup } = deal(revised, 1).record();
  expect(createMatch(revised, setup).view(0).playedUnder).toBe(1);
});

test('a record of later rules is refused as newer', () => {
  expect(() => replay([released], deal(revised).record())).toThrow(
    expect.objectContaining({ reason: 'newer' }),
  );
});

test.each([0, 1.5, '1', null])('%j is no rules version', (rules) => {
  expect(() => deal(revised, rules)).toThrow(SetupError);
  const record = deal(revised).record();
  expect(() => replay([revised], { ...record, setup: { ...record.setup, rules } })).toThrow(
    RecordError,
  );
});
