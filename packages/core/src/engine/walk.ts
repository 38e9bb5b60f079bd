import { SetupError } from './errors.js';

/** A floor plan as a graph of numbered spots: squares, and whatever else a pawn can stand on. */
export interface Floor {
  /** Each spot is a neighbour of its neighbours. */
  readonly neighbours: readonly (readonly number[])[];
  /** Whether stepping on a spot ends the move, with no need for an exact count. */
  readonly stops: readonly boolean[];
}

const UNREACHED = 255;

/**
 * How a pawn can go from a spot in at most `most` steps: never on a spot twice, and never onto or
 * through a blocked one. The function returned gives a route, first spot included, of exactly so
 * many steps, or the shortest within them to a stop.
 */
export function routesFrom(
  { neighbours, stops }: Floor,
  from: number,
  most: number,
  blocked: readonly number[],
): (to: number, steps: number) => number[] | undefined {
  const closed = new Uint8Array(neighbours.length);
  for (const spot of blocked) closed[spot] = 1;
  closed[from] = 1;

  // The fewest even and odd steps to each spot, were repeats allowed. Searching back from the goal
  // with these hardly ever backtracks, where trying every walk of 12 would take seconds.
  const fewest = new Uint8Array(2 * neighbours.length).fill(UNREACHED);
  const queue = [2 * from];
  fewest[2 * from] = 0;
  for (const at of queue) {
    const steps = (fewest[at] as number) + 1;
    if (steps > most) break;
    for (const next of neighbours[at >> 1] as number[]) {
      const reached = 2 * next + (steps & 1);
      if (closed[next] || fewest[reached] !== UNREACHED) continue;
      fewest[reached] = steps;
      if (!stops[next]) queue.push(reached);
    }
  }

  function traceBack(spot: number, steps: number): number[] | undefined {
    if (closed[spot] || (fewest[2 * spot + (steps & 1)] as number) > steps) return undefined;
    if (steps === 1) return [from, spot];
    let route: number[] | undefined;
    closed[spot] = 1;
    for (const before of neighbours[spot] as number[]) {
      if (!stops[before] && (route = traceBack(before, steps - 1))) break;
    }
    closed[spot] = 0;
    route?.push(spot);
    return route;
  }

  return (to, steps) =>
    traceBack(
      to,
      stops[to] ? Math.min(steps, fewest[2 * to] as number, fewest[2 * to + 1] as number) : steps,
    );
}

/** The fewest steps from each spot to `goal` on an empty floor, passing through no stop. */
export function distancesTo({ neighbours, stops }: Floor, goal: number): number[] {
  const distances = neighbours.map((_, spot) => (spot === goal ? 0 : Infinity));
  const queue = [goal];
  for (const spot of queue) {
    for (const next of neighbours[spot] as number[]) {
      if (distances[next] !== Infinity) continue;
      distances[next] = (distances[spot] as number) + 1;
      if (!stops[next]) queue.push(next);
    }
  }
  return distances;
}

/** The fewest steps between two places on an empty floor. `spotOf` gives no spot for what is off it. */
export function distanceOn<Place>(
  floor: Floor,
  spotOf: (place: Place) => number | undefined,
): (from: Place, to: Place) => number {
  const distances: number[][] = [];
  const read = (field: string, place: Place): number => {
    const spot = (place && spotOf(place)) as number;
    if (Number.isInteger(spot) && floor.neighbours[spot]) return spot;
    throw new SetupError(field, 'a place where a pawn can stand', place);
  };
  return (from, to) => {
    const [start, goal] = [read('from', from), read('to', to)];
    return (distances[goal] ??= distancesTo(floor, goal))[start] as number;
  };
}
