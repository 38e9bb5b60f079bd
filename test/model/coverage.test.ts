import { expect, test } from 'vitest';
import { assign, setup } from 'xstate';
import { moveShape, wholeNumber } from '../../packages/core/src/engine/index.js';
import { coveringPaths } from './paths.js';

/** A game with nested states, transitions on parents, and `always`. A die picks its branches. */
function toyGame({ faces = [1, 2], extraStates = {} } = {}) {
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
          resting: { on: { rest: {} } },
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
  };
  return { id: 'toy', players: { min: 1, max: 1 }, machine, rules };
}

const guide = { starts: [{ setup: { players: 1, seed: 'toy' } }], invariants: {} };

test('paths cover nested states, transitions on parents and each branch of an always', () => {
  const paths = coveringPaths(toyGame(), guide);
  const moves = paths.flatMap((path) => path.moves.map(({ type, face }) => face ?? type));
  expect(new Set(moves)).toEqual(new Set([1, 2, 'rest', 'stop', 'resign']));
  expect(new Set(paths.flatMap((path) => path.phases))).toEqual(
    new Set(['turn.picking', 'turn.resting', 'won', 'lost']),
  );
});

test('a state that no path reaches fails the check, by name', () => {
  const game = toyGame({ extraStates: { attic: { type: 'final' } } });
  expect(() => coveringPaths(game, guide)).toThrow(/^Unreached in toy: state attic$/);
});

test('a branch that no path takes fails the check, though every state is reached', () => {
  expect(() => coveringPaths(toyGame({ faces: [2] }), guide)).toThrow(
    /^Unreached in toy: turn.judging: always 2 \[else\]$/,
  );
});

test('a game with no guide fails, naming the file to write', () => {
  expect(() => coveringPaths(toyGame())).toThrow('test/model/games/toy.ts');
});
