import { levelsOf, type BotLevel, type Game } from '@deerstalker/core/engine';
import { playerCounts, playThrough } from './bot-games.js';
import { explore } from './model.js';
import type { CheckOptions, Played } from './options.js';
import { RouteFinder } from './route-finder.js';
import type { Route } from './routes.js';
import type { Step, Tracer } from './trace.js';

/** Each count of players, with the default options and with each variant. */
function setupsOf(game: Game, { variants }: CheckOptions): { players: number }[] {
  return playerCounts(game).flatMap((players) =>
    [{}, ...(variants?.(players) ?? [])].map((options) => ({ players, ...options })),
  );
}

/** The last step of each record, or else a deal of each setup. */
export function startsOf({ game, trace }: Tracer, options: CheckOptions): Step[] {
  const deals = (): Played[] =>
    setupsOf(game, options).map((setup) => ({ setup: { ...setup, seed: 'model' }, moves: [] }));
  const records = options.records?.length ? options.records : deals();
  return records.map((played) => trace(played).at(-1) as Step);
}

/** Steps to look ahead from, in batches: the records', the model's, and then those of new games. */
function* batchesOf(tracer: Tracer, options: CheckOptions, starts: Step[]): Generator<Step[]> {
  const { game, trace } = tracer;
  // Endings are the hardest to find, so the records are searched backwards, side by side.
  let steps = starts;
  for (; steps.length; steps = steps.flatMap(({ before }) => before ?? [])) yield steps;
  for (const start of starts) yield explore(tracer, options, start).flatMap((path) => path.steps);
  const setups = setupsOf(game, options);
  const levels = levelsOf(game);
  for (let round = 0; ; round++) {
    const level = levels[round % levels.length] as BotLevel;
    for (const setup of setups)
      yield trace(playThrough(game, { ...setup, seed: `search ${round}` }, [level]));
  }
}

/** Finds a game for each route that it can. It is seeded, and counts moves and not time. */
export function searchRoutes(
  tracer: Tracer,
  options: CheckOptions,
  starts: Step[],
  routes: readonly Route[],
  effortFor: (route: Route) => number,
): Map<Route, Step> {
  const finder = new RouteFinder(tracer, routes, true);
  for (const step of starts) finder.follow(step);
  const effortOnRecords = finder.effort;
  function isDone(): boolean {
    return [...finder.missing].every((route) => finder.effort - effortOnRecords > effortFor(route));
  }
  for (const steps of batchesOf(tracer, options, starts)) {
    if (isDone()) break;
    for (const step of steps) {
      finder.follow(step);
      finder.lookAhead(step);
    }
  }
  return finder.found;
}
