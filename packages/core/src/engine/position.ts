import { createActor } from 'xstate';
import type { AnyMachineSnapshot, AnyStateNode, StateValue } from 'xstate';
import { mistakeIn } from './check-definition.js';
import { quote } from './errors.js';
import type { GameRules, GameTypes, Outcome, Setup, Viewer } from './game.js';
import { copy } from './json.js';

/** One moment of a game, secrets included. It never leaves the core. */
export interface Position<Types extends GameTypes> {
  readonly state: Types['state'];
  readonly phase: string;
  readonly toMove: number | null;
}

export function phaseOf(value: StateValue): string {
  if (typeof value === 'string') return value;
  const [[parent, child]] = Object.entries(value) as [[string, StateValue]];
  return `${parent}.${phaseOf(child)}`;
}

export function positionOf<Types extends GameTypes>(
  game: GameRules<Types>,
  snapshot: AnyMachineSnapshot,
): Position<Types> {
  if (snapshot.status === 'error') throw snapshot.error;
  const state: Types['state'] = snapshot.context;
  const phase = phaseOf(snapshot.value);
  return {
    state,
    phase,
    toMove: snapshot.status === 'done' ? null : game.rules.toMove(state, phase),
  };
}

/** Deals a game. `advance` sends a legal move to its statechart, and gives the position after it. */
export function startStatechart<Types extends GameTypes>(
  game: GameRules<Types>,
  setup: Setup<Types['options']>,
): { first: Position<Types>; advance(move: Types['move']): Position<Types> } {
  const actor = createActor(game.machine, { input: setup });
  // `positionOf` throws a fault in the rules at the caller. Unobserved, XState throws it from a timer.
  actor.subscribe({ error: () => undefined });
  actor.start();
  return {
    first: positionOf(game, actor.getSnapshot()),
    advance(move) {
      const before = actor.getSnapshot();
      actor.send(move);
      const after = actor.getSnapshot();
      const position = positionOf(game, after);
      if (after !== before || game.machine.getTransitionData(before, move).length) return position;
      const mistake = `in phase "${position.phase}", the statechart does not take the legal move ${quote(move)}`;
      throw mistakeIn(game.id, mistake);
    },
  };
}

const typesByPhase = new WeakMap<object, Map<string, string[]>>();

/** The move types that the statechart accepts in a phase. */
export function openTypes(game: GameRules, phase: string): string[] {
  let known = typesByPhase.get(game);
  if (!known) typesByPhase.set(game, (known = new Map()));
  let types = known.get(phase);
  if (!types) {
    const path = phase.split('.');
    let node: AnyStateNode = game.machine.root;
    const active = [node, ...path.map((key) => (node = node.states[key] as AnyStateNode))];
    types = Object.keys(game.rules.moveShapes).filter((type) =>
      active.some((each) => each.transitions.has(type)),
    );
    known.set(phase, types);
  }
  return types;
}

export function legalMovesOf<Types extends GameTypes>(
  game: GameRules<Types>,
  { state, phase, toMove }: Position<Types>,
): Types['move'][] {
  if (toMove === null) return [];
  const byType = openTypes(game, phase).map((type) => game.rules.movesOfType(type, state, phase));
  const moves = ([] as Types['move'][]).concat(...byType);
  if (!moves.length)
    throw mistakeIn(game.id, `in phase "${phase}", seat ${toMove} has no legal move`);
  return moves;
}

export function outcomeOf<Types extends GameTypes>(
  game: GameRules<Types>,
  { state, phase, toMove }: Position<Types>,
): Outcome | null {
  if (toMove !== null) return null;
  return { winners: [...game.rules.winners(state, phase)], reason: phase };
}

/** It shares objects with the state, so it must not be changed. */
export function sharedViewOf<Types extends GameTypes>(
  game: GameRules<Types>,
  position: Position<Types>,
  { seat, players, step }: { seat: Viewer; players: number; step: number },
): Types['view'] {
  const { state, phase, toMove } = position;
  const outcome = outcomeOf(game, position);
  return game.rules.view(state, { seat, players, step, phase, toMove, outcome });
}

export const viewOf: typeof sharedViewOf = (game, position, table) =>
  copy(sharedViewOf(game, position, table));
