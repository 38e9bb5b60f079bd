import { TestModel } from '@xstate/test';
import { describe, expect, test } from 'vitest';
import { assign, createMachine, raise, setup } from 'xstate';
import { games } from '@deerstalker/core';
import { moveShape, wholeNumber } from '@deerstalker/core/engine';
import { chartChecks } from './chart-checks.js';
import { chartOf, isEnding } from './chart.js';
import { routesOf } from './routes.js';

/** A game with nested states, transitions on parents, and `always`. A die picks its branches. */
function toyGame({ faces = [1, 2], extraStates = {}, onRest = {} } = {}) {
  const machine = setup({
    actions: { keep: assign(({ event }) => ({ face: event.face })) },
    guards: { isHigh: ({ context }) => context.face > 1 },
  }).createMachine({
    id: 'toy',
    context: { face: 0 },
    initial: 'opening',
    on: { resign: '.lost' },
    states: {
      opening: { always: 'turn' },
      turn: {
        initial: 'picking',
        on: { stop: 'won' },
        states: {
          picking: { on: { pick: { target: 'judging', actions: 'keep' } } },
          judging: { always: [{ guard: 'isHigh', target: 'resting' }, { target: 'picking' }] },
          resting: { on: { rest: onRest } },
        },
      },
      won: { type: 'final' },
      lost: { type: 'final' },
      ...extraStates,
    },
  });
  const rules = {
    readOptions: () => ({}),
    moveShapes: {
      pick: moveShape('pick', { face: wholeNumber }),
      rest: moveShape('rest'),
      stop: moveShape('stop'),
      resign: moveShape('resign'),
    },
    movesOfType: (type) => (type === 'pick' ? faces.map((face) => ({ type, face })) : [{ type }]),
    toMove: () => 0,
    winners: () => [],
    view: (_, table) => table,
  };
  return { id: 'toy', players: { min: 1, max: 1 }, machine, rules, bots: {} };
}

const running = (text, game, options = {}) =>
  chartChecks(game, options, { listed: 300, other: 1000 }).find(({ name }) => name.includes(text))
    .run;
const namesOf = (machine) => routesOf(chartOf(machine)).map(({ name }) => name);
const LOW = 'turn.judging: always 2 [else]';
const neverLow = { impossible: [{ takes: [LOW], reason: 'the die has no 1' }] };

test('paths and loops go through nested states, transitions on parents and each branch of an always', () => {
  const high = 'opening: always > turn.picking: pick > turn.judging: always 1 [isHigh]';
  expect(namesOf(toyGame().machine)).toEqual([
    `path ${high} > turn: stop in turn.resting`,
    `path ${high} > any state: resign in turn.resting`,
    'path opening: always > turn: stop in turn.picking',
    'path opening: always > any state: resign in turn.picking',
    `loop turn.picking: pick > ${LOW}`,
    'loop turn.resting: rest',
  ]);
  for (const { run } of chartChecks(toyGame(), {})) expect(run).not.toThrow();
});

test('a final state inside another leads on by onDone, and raised events are followed', () => {
  const machine = createMachine({
    initial: 'turn',
    states: {
      turn: {
        initial: 'picking',
        states: { picking: { on: { pick: 'picked' } }, picked: { type: 'final' } },
        onDone: 'scoring',
      },
      scoring: { entry: raise({ type: 'scored' }), on: { scored: 'won' } },
      won: { type: 'final' },
    },
  });
  expect(namesOf(machine)).toHaveLength(1);
  for (const { run } of chartChecks({ ...toyGame(), machine }, {})) expect(run).not.toThrow();
});

test('a path counts when loops must be taken on the way', () => {
  const machine = createMachine({
    context: { rests: 0 },
    initial: 'dealing',
    states: {
      dealing: { on: { pick: 'playing' } },
      playing: {
        on: { rest: 'resting' },
        always: { guard: ({ context }) => context.rests === 3, target: 'won' },
      },
      resting: {
        on: {
          stop: {
            target: 'playing',
            actions: assign(({ context }) => ({ rests: context.rests + 1 })),
          },
        },
      },
      won: { type: 'final' },
    },
  });
  expect(namesOf(machine)).toContain('path dealing: pick > playing: always');
  for (const { run } of chartChecks({ ...toyGame(), machine }, {})) expect(run).not.toThrow();
});

test('an action with a side effect does not stop the search', () => {
  const game = toyGame({ onRest: { actions: () => undefined } });
  expect(running('loop turn.resting', game)).not.toThrow();
});

test('a state that no path reaches fails, by name', () => {
  const game = toyGame({ extraStates: { attic: { type: 'final' } } });
  expect(running('every state is', game)).toThrow(/^Unreached in toy: state attic$/);
});

test('a branch that no path takes fails, though its loop is listed as impossible', () => {
  const game = toyGame({ faces: [2] });
  expect(running('has no 1', game, neverLow)).not.toThrow();
  expect(running('every state is', game, neverLow)).toThrow(`Unreached in toy: ${LOW}`);
});

test('a loop that is neither found nor listed fails, by name', () => {
  expect(running(LOW, toyGame({ faces: [2] }))).toThrow(
    `No game of toy took the loop turn.picking: pick > ${LOW}`,
  );
});

test('a listed loop that a record takes fails', () => {
  const records = [{ setup: { players: 1, seed: 'mine' }, moves: [{ type: 'pick', face: 1 }] }];
  expect(running('has no 1', toyGame(), { ...neverLow, records })).toThrow(
    /listed as impossible, and was taken\n.*after move 1.*\n.*"mine"/,
  );
});

test.each([[[]], [['turn.picking: pik']], [[LOW, 'turn.resting: rest']]])(
  'a listing of %j names no path, and fails',
  (takes) => {
    const impossible = [{ takes, reason: 'mistaken' }];
    expect(running('mistaken', toyGame(), { impossible })).toThrow('names no path or loop');
  },
);

test('an invariant of a state that does not exist fails', () => {
  expect(running('invariants', toyGame(), { invariants: { attic: {} } })).toThrow('"attic"');
});

test('a chart with too many paths has every pair of successive branches in their place', () => {
  // Twelve forks in a row make 4,096 paths.
  const forks = Array.from({ length: 12 }, (_, index) => [
    `s${index}`,
    { on: { rest: `s${index + 1}`, stop: `s${index + 1}` } },
  ]);
  const states = { ...Object.fromEntries(forks), s12: { type: 'final' } };
  const machine = createMachine({ initial: 's0', states });
  const checks = chartChecks({ ...toyGame(), machine }, {});
  expect(checks.filter(({ name }) => name.startsWith('pair '))).toHaveLength(11 * 4);
  for (const { run } of checks) expect(run).not.toThrow();
});

test('a parallel state is refused', () => {
  const extraStates = { both: { type: 'parallel', states: { one: {}, other: {} } } };
  expect(() => chartChecks(toyGame({ extraStates }), {})).toThrow('"toy.both" is a parallel state');
});

describe.each(games)('the statechart of $id', ({ machine }) => {
  test('has the simple paths that @xstate/test finds in its graph', () => {
    const chart = chartOf(machine);
    const logic = {
      getInitialSnapshot: () => ({ node: chart.first }),
      transition: ({ node }, { type }) => ({
        node: chart.edgesFrom(node).find(({ name }) => name === type).to,
      }),
    };
    const paths = new TestModel(logic, {
      serializeState: ({ node }) => node.id,
      events: ({ node }) => chart.edgesFrom(node).map(({ name }) => ({ type: name })),
    }).getSimplePaths({ toState: ({ node }) => isEnding(node) });
    const theirs = paths.map(({ steps }) => steps.slice(1).map(({ event }) => event.type));
    expect(theirs.map((names) => `path ${names.join(' > ')}`).sort()).toEqual(
      namesOf(machine)
        .filter((name) => name.startsWith('path '))
        .sort(),
    );
  });
});
