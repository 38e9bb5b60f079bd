import { createTestModel } from '@xstate/test';
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { AnyMove } from '@deerstalker/core/engine';
import { legalMovesOf, positionOf } from '@deerstalker/core/inspection';
import type { CheckOptions } from './options.js';
import type { Step, Tracer } from './trace.js';

const LARGEST_GRAPH = 100_000;

/** A shortest path of the model. Each step is from some game that has that state of the model. */
export interface ModelPath {
  moves: AnyMove[];
  steps: Step[];
}

/**
 * Explores a game from one step with @xstate/test.
 * The model's events are the legal moves. Its states are a phase, the branches that led there and
 * the aspect, so the graph is finite and a shortest path ends in every branch that it holds.
 */
export function explore(
  { game, next }: Tracer,
  { aspect, worthTrying }: Pick<CheckOptions, 'aspect' | 'worthTrying'>,
  from: Step,
): ModelPath[] {
  const steps = new WeakMap([[from.snapshot, from]]);
  const stepOf = (snapshot: AnyMachineSnapshot): Step => steps.get(snapshot) as Step;
  const traced: AnyStateMachine = Object.create(game.machine);
  traced.transition = (snapshot, move) => {
    const step = next(stepOf(snapshot), move);
    steps.set(step.snapshot, step);
    return step.snapshot;
  };
  // @xstate/test asks for this with no input, with which a game cannot be dealt.
  traced.getInitialSnapshot = () => from.snapshot;
  const serializeState = (snapshot: AnyMachineSnapshot): string => {
    const arrival = snapshot === from.snapshot ? null : stepOf(snapshot).edges;
    const names = arrival?.map(({ name }) => name);
    return JSON.stringify([snapshot.value, names, aspect?.(snapshot.context)]);
  };
  const model = createTestModel(traced, { serializeState, traversalLimit: LARGEST_GRAPH });
  // Given to `createTestModel`, the events would be padded with a bare one of each illegal type.
  model.options.events = (snapshot): AnyMove[] =>
    legalMovesOf(game, positionOf(game, snapshot)).filter(
      (move) => worthTrying?.(move, snapshot.context) ?? true,
    );
  return model.getShortestPaths({ fromState: from.snapshot }).map((path) => ({
    moves: path.steps.slice(1).map(({ event }) => event),
    steps: path.steps.map(({ state }) => stepOf(state)),
  }));
}
