import { assign, createMachine, type AnyStateMachine } from 'xstate';
import type { AnyMove, Statechart } from './game.js';
import { memoise, type Step as AnyStep } from './memoise.js';

/** The statechart passes a step only the kind of move that it is wired to, hence `never`. */
type Step<State, Result> = (state: State, move: never) => Result;

type Transition<Action, Guard> =
  string | { guard?: Guard; target?: string; actions?: Action | readonly Action[] };

type Branches<Action, Guard> = Transition<Action, Guard> | readonly Transition<Action, Guard>[];

interface Phase<Action, Guard> {
  id?: string;
  type?: 'final';
  initial?: string;
  entry?: Action | readonly Action[];
  always?: Branches<Action, Guard>;
  on?: Record<string, Branches<Action, Guard>>;
  states?: Record<string, Phase<Action, Guard>>;
}

interface Steps<State, Action extends string, Guard extends string> {
  deal(setup: never): State;
  /** Each returns the part of the state that it changes. */
  actions: Record<Action, Step<State, Partial<State>>>;
  guards: Record<Guard, Step<State, boolean>>;
}

function mapValues<From, To>(
  table: Record<string, From>,
  to: (from: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, to(value)]));
}

/** An XState machine whose named actions and guards are pure functions of the state and the move. */
export function statechart<State extends object, Action extends string, Guard extends string>(
  { deal, actions, guards }: Steps<State, Action, Guard>,
  chart: Phase<NoInfer<Action>, NoInfer<Guard>>,
): Statechart {
  function build(watch: (step: AnyStep) => AnyStep): AnyStateMachine {
    const bind = (step: AnyStep): unknown => {
      const watched = watch(step);
      return ({ context, event }: { context: State; event: AnyMove }) => watched(context, event);
    };
    const implementations = {
      actions: mapValues(actions, (action) => assign(bind(action as never) as never)),
      guards: mapValues(guards, (guard) =>
        bind((state, move) => Boolean(guard(state as State, move as never))),
      ),
    };
    const context = ({ input }: { input: never }): State => deal(input);
    return createMachine(
      { ...chart, context } as never,
      implementations as never,
    ) as unknown as AnyStateMachine;
  }
  return Object.assign(
    build((step) => step),
    { memoised: memoise(build) },
  );
}
