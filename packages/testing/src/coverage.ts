import { branchName, stateName, withParents, type Chart } from './chart.js';
import type { Step } from './trace.js';

/** The name of every state, and of every branch of every transition. */
export function goalsOf({ states, branches }: Chart): string[] {
  return [...states.map((state) => `state ${stateName(state)}`), ...branches.map(branchName)];
}

export function goalsMetBy({ first }: Chart, { before, edges }: Step): string[] {
  const states = [...(before ? [] : [first]), ...edges.flatMap(({ from, to }) => [from, to])];
  return [
    ...edges.map(({ branch }) => branchName(branch)),
    ...states
      .flatMap(withParents)
      .filter(({ parent }) => parent)
      .map((state) => `state ${stateName(state)}`),
  ];
}

/** The states and branches that none of the steps meets. */
export function unreachedBy(chart: Chart, steps: Iterable<Step>): string[] {
  const met = new Set([...steps].flatMap((step) => goalsMetBy(chart, step)));
  return goalsOf(chart).filter((goal) => !met.has(goal));
}
