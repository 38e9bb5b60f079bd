import type { Game } from '@deerstalker/core/engine';
import { unreachedBy } from './coverage.js';
import { failureAt } from './failure.js';
import { assertInvariants, assertStatesExist } from './invariants.js';
import { explore } from './model.js';
import { once } from './once.js';
import type { Check, CheckOptions } from './options.js';
import { routesOf, takesAll, type Route } from './routes.js';
import { searchRoutes, startsOf } from './search.js';
import { playedTo, stepsTo, tracerOf, type Step } from './trace.js';
import { walkTo } from './walk.js';

/** In moves: the search for a route that is listed as impossible, and for any other. */
const EFFORT = { listed: 5_000, other: 100_000 };

function failureAtStep(step: Step, cause: unknown): Error {
  const played = playedTo(step);
  return failureAt({ ...played, step: played.moves.length }, cause);
}

/** The checks of a game's statechart: one for each path and loop, and a few of the whole. */
export function chartChecks(game: Game, options: CheckOptions, effort = EFFORT): Check[] {
  const { impossible = [], invariants, records } = options;
  const tracer = tracerOf(game);
  const routes = routesOf(tracer.chart);
  const listed = new Set(
    routes.filter((route) => impossible.some(({ takes }) => takesAll(route, takes))),
  );
  const starts = once(() => startsOf(tracer, options));
  const found = once(() =>
    searchRoutes(tracer, options, starts(), routes, (route) =>
      listed.has(route) ? effort.listed : effort.other,
    ),
  );

  const walked = new WeakSet<Step>();
  function walk(last: Step): void {
    if (walked.has(last)) return;
    walkTo(game, options, last);
    for (const step of stepsTo(last)) walked.add(step);
  }

  function checkRoute(route: Route): void {
    const step = found().get(route);
    if (!step) {
      throw new Error(
        `No game of ${game.id} took the ${route.name}, in a search of ${effort.other} moves. ` +
          'Give one that does in "records", or say in "impossible" why none can.',
      );
    }
    // A record is walked to its end, so that one walk serves every route in it.
    walk(starts().find((start) => stepsTo(start).includes(step)) ?? step);
  }

  function checkImpossible(takes: readonly string[]): void {
    const named = routes.filter((route) => takesAll(route, takes));
    if (!takes.length || !named.length)
      throw new Error(`"impossible" lists ${JSON.stringify(takes)}, which names no path or loop`);
    for (const route of named) {
      const step = found().get(route);
      if (step)
        throw failureAtStep(step, `The ${route.name} is listed as impossible, and was taken`);
    }
  }

  function checkCoverage(): void {
    const steps = new Set([...starts(), ...found().values()].flatMap(stepsTo));
    const missed = unreachedBy(tracer.chart, steps);
    if (missed.length) throw new Error(`Unreached in ${game.id}: ${missed.join('; ')}`);
  }

  function checkModel(): void {
    assertStatesExist(tracer.chart, options);
    const paths = starts().flatMap((start) => explore(tracer, options, start));
    for (const step of new Set(paths.flatMap(({ steps }) => steps))) {
      try {
        assertInvariants(game, options, step);
      } catch (error) {
        throw failureAtStep(step, error);
      }
    }
  }

  const checks: (Check | undefined)[] = [
    { name: 'every state is reached, and every branch is taken', run: checkCoverage },
    ...routes
      .filter((route) => !listed.has(route))
      .map((route) => ({ name: route.name, run: () => checkRoute(route) })),
    ...impossible.map(({ takes, reason }) => ({
      name: `nothing takes ${takes.join(' and ')}: ${reason}`,
      run: () => checkImpossible(takes),
    })),
    records && { name: 'a match follows each record', run: () => starts().forEach(walk) },
    invariants && { name: 'the invariants hold in every state of the model', run: checkModel },
  ];
  return checks.filter((check) => check !== undefined);
}
