import { ofType, Random, type AnyMove } from '@deerstalker/core/engine';
import { legalMovesOf, positionOf } from '@deerstalker/core/inspection';
import type { Edge } from './chart.js';
import type { Route } from './routes.js';
import type { Step, Tracer } from './trace.js';

/** Looking ahead tries this many moves of a type, and goes on from this many that branch alike. */
const MOVES_OF_A_TYPE = 12;
const MOVES_FOLLOWED = 2;

/** A node of the tree of routes: the edges that some routes begin with. */
interface Prefix {
  next: Map<Edge, Prefix>;
  route?: Route;
  /** The routes that begin so, and are not yet found. */
  missing: Set<Route>;
}

interface Progress {
  /** The routes that a game is part of the way along. */
  prefixes: Prefix[];
  /** The edges that it has taken since the deal, less every loop. */
  trail: Edge[];
}

const NO_PROGRESS: Progress = { prefixes: [], trail: [] };

const newPrefix = (): Prefix => ({ next: new Map(), missing: new Set() });

/** Notes which routes the games that it is shown take, and looks ahead from them for the rest. */
export class RouteFinder {
  /** For each route, the step that first completed it. */
  readonly found = new Map<Route, Step>();
  /** How many moves have been followed or tried. */
  effort = 0;
  private readonly root = newPrefix();
  private readonly progress = new WeakMap<Step, Progress>();
  private readonly random = Random.seeded('routes');

  constructor(
    private readonly tracer: Tracer,
    routes: readonly Route[],
    /** Whether a route counts as taken when other loops are taken on the way. */
    private readonly allowsDetours: boolean,
  ) {
    for (const route of routes) {
      let prefix = this.root;
      prefix.missing.add(route);
      for (const edge of route.edges) {
        if (!prefix.next.has(edge)) prefix.next.set(edge, newPrefix());
        prefix = prefix.next.get(edge) as Prefix;
        prefix.missing.add(route);
      }
      prefix.route = route;
    }
  }

  get missing(): ReadonlySet<Route> {
    return this.root.missing;
  }

  /** Notes the routes that a game has taken on its way to this step. */
  follow(last: Step): void {
    const fresh: Step[] = [];
    for (let step: Step | undefined = last; step && !this.progress.has(step); step = step.before)
      fresh.push(step);
    for (const step of fresh.reverse()) this.advance(step, true);
  }

  /** Tries legal moves from a step that has been followed, for as long as they keep to a missing route. */
  lookAhead(from: Step, mayBegin = true): void {
    const prefixes = [
      ...(this.progress.get(from)?.prefixes ?? []),
      ...(mayBegin ? [this.root] : []),
    ];
    const wanted = prefixes
      .flatMap(({ next }) => [...next])
      .filter(([edge, { missing }]) => missing.size && from.snapshot._nodes.includes(edge.from));
    if (!wanted.length) return;
    const { game, next } = this.tracer;
    const legal = legalMovesOf(game, positionOf(game, from.snapshot));
    for (const type of new Set(wanted.map(([edge]) => edge.branch.eventType))) {
      const followed = new Map<string, number>();
      for (const move of this.someOf(ofType(legal, type))) {
        const step = next(from, move);
        this.advance(step, mayBegin);
        const way = step.edges.map(({ name }) => name).join();
        const count = followed.get(way) ?? 0;
        followed.set(way, count + 1);
        if (count < MOVES_FOLLOWED) this.lookAhead(step, false);
      }
    }
  }

  private someOf(moves: AnyMove[]): AnyMove[] {
    return this.random.shuffle(moves).slice(0, MOVES_OF_A_TYPE);
  }

  private advance(step: Step, mayBegin: boolean): void {
    this.effort++;
    let { prefixes, trail } = (step.before && this.progress.get(step.before)) ?? NO_PROGRESS;
    for (const edge of step.edges) {
      if (mayBegin) prefixes = [...new Set([...prefixes, this.root])];
      prefixes = prefixes.flatMap(({ next }) => next.get(edge) ?? []);
      for (const { route } of prefixes) this.note(route, step);
      if (this.allowsDetours) trail = this.extend(trail, edge, step);
    }
    const alongTrail = mayBegin && trail.length ? this.prefixOf(trail) : undefined;
    this.progress.set(step, { prefixes: alongTrail ? [...prefixes, alongTrail] : prefixes, trail });
  }

  /** Adds an edge to a trail. If that closes a loop, the loop is noted and cut out. */
  private extend(trail: Edge[], edge: Edge, step: Step): Edge[] {
    const longer = [...trail, edge];
    const start = longer.findIndex(({ from }) => from === edge.to);
    const closed = longer.slice(Math.max(start, 0));
    this.note(this.prefixOf(closed)?.route, step);
    return start < 0 ? longer : longer.slice(0, start);
  }

  private prefixOf(edges: Edge[]): Prefix | undefined {
    return edges.reduce<Prefix | undefined>((prefix, edge) => prefix?.next.get(edge), this.root);
  }

  private note(route: Route | undefined, step: Step): void {
    if (!route || this.found.has(route)) return;
    this.found.set(route, step);
    let prefix = this.root;
    prefix.missing.delete(route);
    for (const edge of route.edges) {
      prefix = prefix.next.get(edge) as Prefix;
      prefix.missing.delete(route);
    }
  }
}
