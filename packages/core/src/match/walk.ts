/** A floor plan as a graph of numbered spots: squares, and whatever else a pawn can stand on. */
export interface Floor {
  readonly neighbours: readonly (readonly number[])[];
  /** Whether stepping on a spot ends the move, with no need for an exact count. */
  readonly stops: readonly boolean[];
}

export interface Walks {
  /** The most steps that could be taken without entering a stop. */
  longest: number;
  /** One route to the end of each walk of that length, starting with the spot that it leaves. */
  toSquares: Map<number, number[]>;
  /** The shortest route to each stop in reach. */
  toStops: Map<number, number[]>;
}

/** Walks up to `steps`: never on a spot twice, and never onto or through a blocked one. */
export function walk(
  { neighbours, stops }: Floor,
  from: number,
  steps: number,
  blocked: readonly number[],
): Walks {
  const walks: Walks = { longest: 0, toSquares: new Map(), toStops: new Map() };
  const closed: number[] = Array(neighbours.length).fill(0);
  /** The longest walk known to end on each spot. Most walks end where an earlier one did. */
  const reached = closed.slice();
  for (const spot of blocked) closed[spot] = 1;
  const route = [from];

  function stepFrom(spot: number, taken: number): void {
    closed[spot] = 1;
    for (const next of neighbours[spot] as number[]) {
      if (closed[next]) continue;
      route[taken] = next;
      if (stops[next]) {
        const known = walks.toStops.get(next);
        if (!known || known.length > taken + 1) walks.toStops.set(next, route.slice(0, taken + 1));
        continue;
      }
      if (taken < steps) stepFrom(next, taken + 1);
      if (taken < walks.longest || reached[next] === taken) continue;
      reached[next] = taken;
      if (taken > walks.longest) {
        walks.longest = taken;
        walks.toSquares.clear();
      }
      walks.toSquares.set(next, route.slice(0, taken + 1));
    }
    closed[spot] = 0;
  }

  stepFrom(from, 1);
  return walks;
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
