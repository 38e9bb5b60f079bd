import { assign } from 'xstate';
import type { AnyMove } from './game.js';

type Action<State extends object, Move extends AnyMove> = ReturnType<
  typeof assign<State, Move, undefined, Move, never>
>;
type Guard<State, Move> = (args: { context: State; event: Move }) => boolean;

export interface MachineSteps<State extends object, Move extends AnyMove> {
  /** `change` returns the part of the state that it changes. */
  action(change: (state: State) => Partial<State>): Action<State, Move>;
  moveAction<Type extends Move['type']>(
    type: Type,
    change: (state: State, move: Move & { type: Type }) => Partial<State>,
  ): Action<State, Move>;
  guard(holds: (state: State) => boolean): Guard<State, Move>;
  moveGuard<Type extends Move['type']>(
    type: Type,
    holds: (state: State, move: Move & { type: Type }) => boolean,
  ): Guard<State, Move>;
}

function isOfType<Move extends AnyMove, Type extends Move['type']>(
  move: Move,
  type: Type,
): move is Move & { type: Type } {
  return move.type === type;
}

/** XState types every step's event as any move, whichever transition the step is on. */
function narrow<Move extends AnyMove, Type extends Move['type']>(
  move: Move,
  type: Type,
): Move & { type: Type } {
  if (isOfType(move, type)) return move;
  throw new TypeError(`A step for "${type}" is on a transition for "${move.type}"`);
}

/** Makes XState's actions and guards from rules that are pure functions of the state and the move. */
export function machineSteps<State extends object, Move extends AnyMove>(): MachineSteps<
  State,
  Move
> {
  return {
    action: (change) => assign(({ context }) => change(context)),
    moveAction: (type, change) =>
      assign(({ context, event }) => change(context, narrow(event, type))),
    guard:
      (holds) =>
      ({ context }) =>
        holds(context),
    moveGuard:
      (type, holds) =>
      ({ context, event }) =>
        holds(context, narrow(event, type)),
  };
}
