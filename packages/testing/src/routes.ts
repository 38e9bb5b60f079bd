import type { AnyStateNode } from 'xstate';
import { isEnding, type Chart, type Edge } from './chart.js';

/** With more paths and loops than this, pairs of branches are walked in their place. */
const MOST_ROUTES = 2000;

/** Edges that a game must take one after another. */
export interface Route {
  kind: 'path' | 'loop' | 'pair';
  name: string;
  edges: Edge[];
}

function routeOf(kind: Route['kind'], edges: Edge[]): Route {
  return { kind, name: `${kind} ${edges.map(({ name }) => name).join(' > ')}`, edges };
}

/** The states that edges lead to, nearest to the first state first. */
function statesByDistance(chart: Chart): AnyStateNode[] {
  const found = new Set([chart.first]);
  for (const state of found) for (const { to } of chart.edgesFrom(state)) found.add(to);
  return [...found];
}

/** Each way from `from` to a goal that visits no state twice, and none that is `closed`. */
function* waysFrom(
  chart: Chart,
  from: AnyStateNode,
  isGoal: (state: AnyStateNode) => boolean,
  closed: readonly AnyStateNode[],
): Generator<Edge[]> {
  const visited = [...closed, from];
  for (const edge of chart.edgesFrom(from)) {
    if (isGoal(edge.to)) yield [edge];
    else if (!visited.includes(edge.to))
      for (const rest of waysFrom(chart, edge.to, isGoal, visited)) yield [edge, ...rest];
  }
}

/** A loop is listed once, from whichever of its states is nearest to the first. */
function* pathsAndLoops(chart: Chart): Generator<Route> {
  for (const edges of waysFrom(chart, chart.first, isEnding, [])) yield routeOf('path', edges);
  const states = statesByDistance(chart);
  for (const [index, start] of states.entries()) {
    for (const edges of waysFrom(chart, start, (to) => to === start, states.slice(0, index)))
      yield routeOf('loop', edges);
  }
}

function pairs(chart: Chart): Route[] {
  return statesByDistance(chart)
    .flatMap((state) => chart.edgesFrom(state))
    .flatMap((edge) => chart.edgesFrom(edge.to).map((next) => routeOf('pair', [edge, next])));
}

/** Every simple path from the first state to a final one, and every loop. */
export function routesOf(chart: Chart): Route[] {
  const routes: Route[] = [];
  for (const route of pathsAndLoops(chart)) {
    if (routes.push(route) > MOST_ROUTES) return pairs(chart);
  }
  return routes;
}

export function takesAll({ edges }: Route, branches: readonly string[]): boolean {
  return branches.every((branch) => edges.some(({ name }) => name === branch));
}
