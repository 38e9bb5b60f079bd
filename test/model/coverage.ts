import { createActor } from 'xstate';
import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate';
import type { AnyTransitionDefinition, InspectionEvent } from 'xstate';
import type { AnyMove } from '../../packages/core/src/engine/index.js';

const nodesUnder = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...nodesUnder(child)]);

const branchesOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

const stateGoal = (node: AnyStateNode): string => `state ${node.path.join('.')}`;

/** Such as "moving: move [entersRoom]". The number tells apart branches that read the same. */
function branchGoal(branch: AnyTransitionDefinition): string {
  const { source, eventType, guard } = branch;
  const siblings = branchesOf(source).filter((other) => other.eventType === eventType);
  const name = `${source.path.join('.') || 'any state'}: ${eventType || 'always'}`;
  if (siblings.length === 1) return name;
  return `${name} ${siblings.indexOf(branch) + 1} [${typeof guard === 'string' ? guard : 'else'}]`;
}

/** The name of every state, and of every branch of every transition. */
export function goalsOf({ root }: AnyStateMachine): string[] {
  const nodes = nodesUnder(root);
  return [...nodes.map(stateGoal), ...[root, ...nodes].flatMap(branchesOf).map(branchGoal)];
}

const statesOf = (snapshot: AnyMachineSnapshot): string[] =>
  snapshot._nodes.filter((node) => node.parent).map(stateGoal);

/** The goals met by one step of XState's own, so that states passed through count too. */
export function goalsMetBy(event: InspectionEvent): string[] {
  if (event.type !== '@xstate.microstep') return [];
  const branches = event._transitions;
  return [
    ...branches.map(branchGoal),
    ...branches.filter(({ source }) => source.parent).map(({ source }) => stateGoal(source)),
    ...statesOf(event.snapshot as AnyMachineSnapshot),
  ];
}

export interface Step {
  event: AnyMove;
  state: AnyMachineSnapshot;
  met: string[];
}

/** Runs moves through an actor. The first step is the deal. */
export function trace(machine: AnyStateMachine, setup: unknown, moves: readonly AnyMove[]): Step[] {
  const met: string[] = [];
  const inspect = (event: InspectionEvent) => void met.push(...goalsMetBy(event));
  const actor = createActor(machine, { input: setup, inspect }).start();
  return [{ type: 'xstate.init' }, ...moves].map((event, index) => {
    if (index) actor.send(event);
    const state = actor.getSnapshot();
    return { event, state, met: [...met.splice(0), ...statesOf(state)] };
  });
}

/** Throws, naming them, if the paths leave any state or branch unreached. */
export function assertCovered(
  machine: AnyStateMachine,
  paths: readonly { setup: unknown; moves: readonly AnyMove[] }[],
): void {
  const steps = paths.flatMap(({ setup, moves }) => trace(machine, setup, moves));
  const met = new Set(steps.flatMap((step) => step.met));
  const missed = goalsOf(machine).filter((goal) => !met.has(goal));
  if (missed.length) throw new Error(`Unreached in ${machine.id}: ${missed.join('; ')}`);
}
