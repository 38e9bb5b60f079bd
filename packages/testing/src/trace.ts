import { createEmptyActor } from 'xstate';
import type { AnyActorScope, AnyMachineSnapshot, AnyStateNode, StateValue } from 'xstate';
import type { AnyTransitionDefinition } from 'xstate';
import { dealRecord } from '@deerstalker/core/engine';
import type { AnyMove, Game, GameTypes, MatchRecord } from '@deerstalker/core/engine';
import { checkMove, positionOf, type Position } from '@deerstalker/core/inspection';
import { chartOf, type Chart, type Edge } from './chart.js';
import { at, failureAt } from './failure.js';
import type { Played } from './options.js';

/** A position, and how the statechart came to it. */
export interface Step {
  setup: MatchRecord['setup'];
  before?: Step;
  move?: AnyMove;
  /** What the move took, through any states that are passed at once. */
  edges: Edge[];
  snapshot: AnyMachineSnapshot;
}

/** Runs a game's statechart with no actor, so that a search can go on from any step. */
export interface Tracer {
  game: Game;
  chart: Chart;
  /** The move must be legal. */
  next(before: Step, move: AnyMove): Step;
  /** The deal, and a step for each move. Throws if one is illegal. */
  trace(played: Played): Step[];
}

export function stepsTo(last: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step; step = step.before) steps.push(step);
  return steps.reverse();
}

export function playedTo(last: Step): Pick<MatchRecord, 'setup' | 'moves'> {
  return { setup: last.setup, moves: stepsTo(last).flatMap(({ move }) => move ?? []) };
}

export function snapshotAt(game: Game, { phase, state }: Position<GameTypes>): AnyMachineSnapshot {
  const keys: StateValue[] = phase.split('.');
  const value = keys.reduceRight((child, key) => ({ [key as string]: child }));
  return game.machine.resolveState({ value, context: state });
}

/** What XState needs in place of an actor. It runs no side effect, and reports each branch taken. */
function scopeReporting(report: (branch: AnyTransitionDefinition) => void): AnyActorScope {
  const self = createEmptyActor();
  self.system.inspect((event) => {
    if (event.type === '@xstate.microstep') event._transitions.forEach(report);
  });
  const ignore = (): void => undefined;
  const effects = { logger: ignore, defer: ignore, emit: ignore, stopChild: ignore };
  return { ...effects, actionExecutor: ignore, self, system: self.system, id: '', sessionId: '' };
}

export function tracerOf(game: Game): Tracer {
  const { machine } = game;
  const chart = chartOf(machine);
  const taken: AnyTransitionDefinition[] = [];
  const scope = scopeReporting((branch) => taken.push(branch));

  function run(
    start: AnyStateNode,
    act: () => AnyMachineSnapshot,
  ): Pick<Step, 'edges' | 'snapshot'> {
    taken.length = 0;
    // A copy, because a move that changes nothing gives back the snapshot that it was given.
    const snapshot = { ...act() };
    let state = start;
    const edges = taken.map((branch) => {
      const edge = chart.edgesFrom(state).find((each) => each.branch === branch);
      if (!edge) throw new Error(`The statechart left "${state.id}" in a way that is not listed`);
      state = edge.to;
      return edge;
    });
    return { edges, snapshot };
  }

  function next(before: Step, move: AnyMove): Step {
    const { setup, snapshot } = before;
    const state = snapshot._nodes.find(({ type }) => type !== 'compound') as AnyStateNode;
    try {
      return {
        setup,
        before,
        move,
        ...run(state, () => machine.transition(snapshot, move, scope)),
      };
    } catch (error) {
      const moves = [...playedTo(before).moves, move];
      throw failureAt({ setup, moves, step: moves.length }, error);
    }
  }

  function trace(played: Played): Step[] {
    let last: Step = at({ ...played, step: 0 }, () => {
      const { setup } = dealRecord(game, played.setup);
      return { setup, ...run(chart.first, () => machine.getInitialSnapshot(scope, setup)) };
    });
    played.moves.forEach((move, index) =>
      at({ ...played, step: index + 1 }, () => {
        const position = positionOf(game, last.snapshot);
        last = next(last, checkMove(game, position, position.toMove, move));
      }),
    );
    return stepsTo(last);
  }

  return { game, chart, next, trace };
}
