import { createTestModel } from '@xstate/test';
import type { AnyActorScope, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { AnyMove, Game } from '../../packages/core/src/engine/index.js';
import { legalMovesOf, positionOf } from '../../packages/core/src/engine/position.js';
import { goalsMetBy } from './coverage.js';
import type { Guide } from './guide.js';

const LARGEST_GRAPH = 100_000;

/**
 * The @xstate/test model of a game's real machine. Its events are the legal moves. Its states are
 * a phase, the branches that led there and the guide's aspect, so the graph is finite and a
 * shortest path ends in every branch that it holds.
 */
export function modelOf(game: Game, guide: Guide) {
  const arrivals = new WeakMap<AnyMachineSnapshot, string[]>();
  const watched: AnyStateMachine = Object.create(game.machine);
  watched.transition = (snapshot, move, scope: AnyActorScope) => {
    const met: string[] = [];
    const watching = scope.system.inspect((event) => void met.push(...goalsMetBy(event)));
    // A copy, because a move that changes nothing gives back the snapshot that it was given.
    const next = { ...game.machine.transition(snapshot, move, scope) };
    watching.unsubscribe();
    arrivals.set(next, met);
    return next;
  };
  const legalMoves = (snapshot: AnyMachineSnapshot) =>
    legalMovesOf(game, positionOf(game, snapshot));
  const serializeState = (snapshot: AnyMachineSnapshot) =>
    JSON.stringify([snapshot.value, arrivals.get(snapshot), guide.aspect?.(snapshot.context)]);
  const model = createTestModel(watched, { serializeState, traversalLimit: LARGEST_GRAPH });
  // Given to `createTestModel`, the events would be padded with a bare one of each illegal type.
  model.options.events = (snapshot) =>
    legalMoves(snapshot).filter((move) => guide.worthTrying?.(move, snapshot.context) ?? true);
  return model;
}

/** The moves of the shortest path to each state of the model. */
export function searchFrom(game: Game, guide: Guide, fromState: AnyMachineSnapshot): AnyMove[][] {
  return modelOf(game, guide)
    .getShortestPaths({ fromState })
    .map(({ steps }) => steps.slice(1).map((step) => step.event));
}
