import { beforeAll, describe, expect, test } from 'vitest';
import { enqueueActions } from 'xstate';
import { games } from '../../packages/core/src/index.js';
import { append } from '../../packages/core/src/engine/index.js';
import { checkSecrecy } from '../../packages/testing/src/secrecy.js';
import { playThrough } from './playthrough.js';

const files = import.meta.glob('./games/*.ts', { eager: true, import: 'default' });
const IN_VIEW = /^A redeal changes .*: view\.secret/;
const IN_LOG = /^A redeal changes .*: view\.log\[/;
const IN_MOVES = /^A redeal changes .*: legalMoves\[/;

/**
 * For each game: a `secret`; an entry that gives one away in a field that it rightly has (`betray`);
 * and the moves that only someone who peeked would `prefer`.
 */
const PLANTS = {
  clue: {
    secret: ({ envelope }) => envelope,
    betray: (entry, { envelope }) =>
      entry.type === 'suggest' ? { ...entry, room: envelope.room } : entry,
    prefer: (move, { envelope }) => move.suspect === envelope.suspect,
  },
  'baker-street': {
    secret: ({ deck }) => deck,
    betray: (entry, { hands, turn }) =>
      entry.type === 'assist' && hands[turn][0]?.card.value > 3
        ? { ...entry, grounds: 'namesCard' }
        : entry,
    prefer: ({ slot }, { hands, turn }) => hands[turn][slot]?.card.icon === 'clue',
  },
  'dead-end': {
    secret: ({ pile }) => pile,
    betray: (entry, { owners }) =>
      entry.type === 'move' ? { ...entry, seat: owners[entry.heir] } : entry,
    prefer: ({ heir }, { owners, turn }) => owners[heir] === (turn + 1) % 3,
  },
  moriarty: {
    secret: ({ deck }) => deck,
    betray: (entry, { stacks }) =>
      entry.type === 'keep' ? { ...entry, tile: stacks.crime[0] } : entry,
    prefer: ({ stack }, { stacks }) => stacks[stack]?.[0] === 'informant1',
  },
};

const withRules = (game, rules) => ({ ...game, rules: { ...game.rules, ...rules } });

/** The game, with each action passing the entry that it has just logged through `rewrite`. */
function withEntries(game, rewrite) {
  const actions = Object.entries(game.machine.implementations.actions).map(([name, action]) => [
    name,
    enqueueActions(({ context: before, enqueue }) => {
      enqueue(action);
      enqueue.assign(({ context }) => {
        const { history } = context;
        if (history === before.history) return {};
        return { history: append(history.before, rewrite(history.entry, context)) };
      });
    }),
  ]);
  return { ...game, machine: game.machine.provide({ actions: Object.fromEntries(actions) }) };
}

describe.each(games)('the secrecy check of $id', (game) => {
  const { secret, betray, prefer } = PLANTS[game.id];
  let records;
  const check = (planted) => () =>
    checkSecrecy(planted, files[`./games/${game.id}.ts`], { players: 3, records: () => records });

  beforeAll(() => {
    records = [playThrough(game, { players: 3, seed: 'planted' }, ['casual'])];
  });

  test('finds nothing when nothing is planted', () => {
    expect(check(withEntries(game, (entry) => entry))).not.toThrow();
  });

  test('catches a secret in the view', () => {
    const view = (state, table) => ({ ...game.rules.view(state, table), secret: secret(state) });
    expect(check(withRules(game, { view }))).toThrow(IN_VIEW);
  });

  test('catches a secret that the rules add to each log entry', () => {
    expect(
      check(withEntries(game, (entry, state) => ({ ...entry, secret: secret(state) }))),
    ).toThrow(IN_LOG);
  });

  test('catches a secret of the first deal that the rules repeat in the log', () => {
    let first;
    const rewrite = (entry, state) => ({ ...entry, secret: (first ??= secret(state)) });
    expect(check(withEntries(game, rewrite))).toThrow(IN_LOG);
  });

  test('catches a secret in a public field of a log entry', () => {
    expect(check(withEntries(game, betray))).toThrow(IN_LOG);
  });

  test('catches a secret in the order of the legal moves', () => {
    const movesOfType = (type, state, ...rest) =>
      game.rules
        .movesOfType(type, state, ...rest)
        .toSorted((one, other) => prefer(other, state) - prefer(one, state));
    expect(check(withRules(game, { movesOfType }))).toThrow(IN_MOVES);
  });
});
