import type { AnyActorLogic, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { AnyMove } from './game.js';
import { phaseOf } from './position.js';

/** A guard answers with a boolean, and an action with the part of the state that it changes. */
export type Step = (state: object, move: AnyMove) => boolean | object;

/** A tree of what XState did: under a phase, a move type and each answer so far, what came next. */
interface Trail {
  next: Map<string | boolean, Trail>;
  step?: Step;
  end?: AnyMachineSnapshot;
}

function follow(trail: Trail, key: string | boolean): Trail {
  let next = trail.next.get(key);
  if (!next) trail.next.set(key, (next = { next: new Map() }));
  return next;
}

/**
 * Actor logic that behaves as the machine does. Most of a move's time goes on XState working out
 * which states to leave and enter, and that depends only on the phase, the move's type and the
 * guards' answers. So XState works out each case once; after that, only the steps that it ran are
 * run. This needs pure steps and no history states, which is all that `statechart` allows.
 */
export function memoise(build: (watch: (step: Step) => Step) => AnyStateMachine): AnyActorLogic {
  const trails: Trail = { next: new Map() };
  let learning: Trail | undefined;
  const machine = build((step) => (state, move) => {
    const result = step(state, move);
    if (learning) {
      learning.step = step;
      learning = follow(learning, result !== false);
    }
    return result;
  });

  return {
    getInitialSnapshot: machine.getInitialSnapshot,
    getPersistedSnapshot: machine.getPersistedSnapshot,
    transition(snapshot: AnyMachineSnapshot, move: AnyMove, scope) {
      const start = follow(follow(trails, phaseOf(snapshot.value)), move.type);
      let trail = start;
      let context: object = snapshot.context;
      while (trail.step) {
        const result = trail.step(context, move);
        if (typeof result === 'object')
          context = Object.assign(context === snapshot.context ? { ...context } : context, result);
        trail = follow(trail, result !== false);
      }
      if (trail.end) return { ...trail.end, context };
      try {
        learning = start;
        const next: AnyMachineSnapshot = machine.transition(snapshot, move, scope);
        learning.end = { ...next, context: undefined };
        return next;
      } finally {
        learning = undefined;
      }
    },
  };
}
