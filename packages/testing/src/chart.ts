import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** One branch of a transition, as it is taken from one state that has no children. */
export interface Edge {
  name: string;
  from: AnyStateNode;
  to: AnyStateNode;
  branch: AnyTransitionDefinition;
}

/** A statechart as a graph. */
export interface Chart {
  first: AnyStateNode;
  states: AnyStateNode[];
  branches: AnyTransitionDefinition[];
  edgesFrom(state: AnyStateNode): Edge[];
}

const nodesUnder = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...nodesUnder(child)]);

const branchesOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

export const withParents = (node: AnyStateNode): AnyStateNode[] =>
  node.parent ? [node, ...withParents(node.parent)] : [node];

export const stateName = (node: AnyStateNode): string => node.path.join('.');

/** Whether the game is over in this state. A final state inside another only ends its parent. */
export const isEnding = (node: AnyStateNode): boolean =>
  node.type === 'final' && node.path.length === 1;

/** Such as "moving: move 1 [entersRoom]". The number tells apart branches that read the same. */
export function branchName(branch: AnyTransitionDefinition): string {
  const { source, eventType, guard } = branch;
  const siblings = branchesOf(source).filter((other) => other.eventType === eventType);
  const name = `${stateName(source) || 'any state'}: ${eventType || 'always'}`;
  if (siblings.length === 1) return name;
  const condition = typeof guard === 'string' ? guard : guard ? 'guard' : 'else';
  return `${name} ${siblings.indexOf(branch) + 1} [${condition}]`;
}

function entered(node: AnyStateNode): AnyStateNode {
  return node.type === 'compound' ? entered(node.initial.target[0] as AnyStateNode) : node;
}

/** The branches that can be taken from a state: its own, and those of parents that it lets by. */
function openBranches(state: AnyStateNode): AnyTransitionDefinition[] {
  if (isEnding(state)) return [];
  const done = state.type === 'final' && `xstate.done.state.${state.parent?.id}`;
  const open: AnyTransitionDefinition[] = [];
  for (const branch of withParents(state).flatMap(branchesOf)) {
    const { eventType } = branch;
    if (eventType.startsWith('xstate.done.state.') && eventType !== done) continue;
    // A state that is always left at once takes no move.
    const isOverruled = open.some((other) => other.eventType === eventType && !other.guard);
    const isPassed = eventType && state.always?.some(({ guard }) => !guard);
    if (!isOverruled && !isPassed) open.push(branch);
  }
  const onDone = open.filter(({ eventType }) => eventType === done);
  return onDone.some(({ guard }) => !guard) ? onDone : open;
}

export function chartOf({ root }: AnyStateMachine): Chart {
  const states = nodesUnder(root);
  for (const { type, id } of [root, ...states]) {
    if (type === 'parallel' || type === 'history')
      throw new Error(`"${id}" is a ${type} state, and paths through those cannot be listed`);
  }
  const edgeOf = (from: AnyStateNode, branch: AnyTransitionDefinition): Edge => ({
    name: branchName(branch) + (branch.source === from ? '' : ` in ${stateName(from)}`),
    from,
    to: entered(branch.target?.[0] ?? from),
    branch,
  });
  const edges = new Map(
    states.map((state) => [state, openBranches(state).map((branch) => edgeOf(state, branch))]),
  );
  return {
    first: entered(root),
    states,
    branches: [root, ...states].flatMap(branchesOf),
    edgesFrom: (state) => edges.get(state) ?? [],
  };
}
