import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { Random } from './random.js';
import { statechart } from './statechart.js';

/** Nested states, moves on parents, entry actions, and `always` loops whose length varies. */
function counter() {
  return statechart(
    {
      deal: () => ({ count: 0, entries: 0 }),
      actions: {
        add: ({ count }, { amount }) => ({ count: count + amount }),
        drop: ({ count }) => ({ count: count - 3 }),
        noteEntry: ({ entries }) => ({ entries: entries + 1 }),
      },
      guards: {
        isHigh: ({ count }) => count > 4,
        isOdd: ({ count }) => count % 2,
        isLong: ({ entries }) => entries > 12,
      },
    },
    {
      id: 'counter',
      initial: 'turn',
      on: { stop: { guard: 'isLong', target: '.over' } },
      states: {
        turn: {
          initial: 'judging',
          entry: 'noteEntry',
          on: { add: { target: '.judging', actions: 'add' }, rest: 'resting' },
          states: {
            judging: {
              entry: 'noteEntry',
              always: [
                { guard: 'isHigh', actions: 'drop' },
                { guard: 'isOdd', target: 'odd' },
                'even',
              ],
            },
            odd: { on: { add: { guard: 'isLong', actions: 'drop' } } },
            even: {},
          },
        },
        resting: { on: { rest: 'turn' } },
        over: { type: 'final' },
      },
    },
  );
}

test('the memoised logic and the machine agree after every move', () => {
  const machine = counter();
  const random = Random.seeded('memoise');
  const seen = new Set();
  for (let game = 0; game < 100; game++) {
    const actors = [machine, machine.memoised].map((logic) => createActor(logic).start());
    while (actors[0].getSnapshot().status === 'active') {
      const move = { type: random.pick(['add', 'add', 'rest', 'stop']), amount: random.below(12) };
      const [plain, memoised] = actors.map((actor) => {
        actor.send(move);
        const { value, status, context } = actor.getSnapshot();
        return { value, status, context };
      });
      expect(memoised).toEqual(plain);
      seen.add(JSON.stringify(plain.value));
    }
  }
  expect(seen.size).toBe(4);
});

test('XState works out each case once', () => {
  const microstep = vi.fn();
  const inspect = (event) => event.type === '@xstate.microstep' && microstep();
  const actor = createActor(counter().memoised, { inspect }).start();
  const thereAndBack = () => ['rest', 'rest'].forEach((type) => actor.send({ type }));
  microstep.mockClear();
  thereAndBack();
  expect(microstep).toHaveBeenCalled();
  microstep.mockClear();
  thereAndBack();
  expect(microstep).not.toHaveBeenCalled();
});
