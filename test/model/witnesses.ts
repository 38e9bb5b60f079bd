import { Random } from '../../packages/core/src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../../packages/core/src/engine/position.js';
import { RouteFinder } from '../../packages/testing/src/route-finder.js';
import type { Route } from '../../packages/testing/src/routes.js';
import { stepsTo, type Step, type Tracer } from '../../packages/testing/src/trace.js';
import type { Players, Style } from './players.js';

const LONGEST_GAME = 400;
/** In moves: the least that is spent on routes listed as impossible, and the most on any. */
const LEAST_EFFORT = 300_000;
const MOST_EFFORT = 10_000_000;

function* play({ game, next }: Tracer, deal: Step, style: Style): Generator<Step> {
  const { players, seed } = deal.setup;
  const random = Random.seeded(seed);
  let last = deal;
  for (let step = 0; step < LONGEST_GAME; step++) {
    yield last;
    const position = positionOf(game, last.snapshot);
    const { state, toMove: seat } = position;
    if (seat === null) return;
    const view = () => viewOf(game, position, { seat, players, step });
    last = next(last, style({ legal: legalMovesOf(game, position), state, view, random }));
  }
}

/** Games that take, with no detour, every route that a long search finds and `known` does not take. */
export function findWitnesses(
  tracer: Tracer,
  { setups, styles, isPromising }: Players,
  routes: Route[],
  isListed: (route: Route) => boolean,
  known: Step[],
) {
  const finder = new RouteFinder(tracer, routes, false);
  for (const step of known) finder.follow(step);
  const limit = () => ([...finder.missing].every(isListed) ? LEAST_EFFORT : MOST_EFFORT);
  for (let round = 0; finder.missing.size && finder.effort < limit(); round++) {
    for (const setup of setups) {
      for (const [index, style] of styles.entries()) {
        const [deal] = tracer.trace({ setup: { ...setup, seed: `${round}.${index}` }, moves: [] });
        for (const step of play(tracer, deal!, style)) {
          finder.follow(step);
          if (isPromising?.(step.snapshot.context) ?? true) finder.lookAhead(step);
        }
      }
    }
  }
  const ends = new Set(finder.found.values());
  for (const last of [...ends]) for (const step of stepsTo(last).slice(0, -1)) ends.delete(step);
  for (const step of known.flatMap(stepsTo)) ends.delete(step);
  return { witnesses: [...ends], missing: [...finder.missing], effort: finder.effort };
}
