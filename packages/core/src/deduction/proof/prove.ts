import { resultOf, type MaybeWork, type Work } from '../../engine/work.js';
import { countOneRound } from './counting.js';
import { reasonDirectly } from './direct.js';
import { cheapest, finding, type Finding, type Groups, type Known } from './groups.js';

/** Derives what follows without supposing, counting only when stuck. Stops early at `goal`. */
export function* propagate(groups: Groups, known: Known, goal = -1): Work<Finding | undefined> {
  const all = [...groups.clues, ...groups.cards, ...groups.places];
  for (;;) {
    const direct = reasonDirectly(all, known, groups.spend);
    yield;
    if (direct || known[goal]) return direct;
    const counted = yield* countOneRound(groups, known);
    if (counted !== true) return counted || undefined;
  }
}

/**
 * What a supposition proves: its opposite, a contradiction that did not need it, or nothing.
 * `bit` marks its depth among nested suppositions. `findContradiction` reasons on a copy of `known`.
 */
export function* suppose(
  known: Known,
  { spot, holds, bit }: { spot: number; holds: boolean; bit: number },
  findContradiction: (inside: Known) => MaybeWork<Finding | undefined>,
): Work<Finding | undefined> {
  const inside = [...known];
  inside[spot] = { ...finding('supposed', [], []), spot, holds, supposing: bit, cost: 0 };
  const contradiction = yield* resultOf(findContradiction(inside));
  if (!contradiction || !(contradiction.supposing & bit)) return contradiction;
  const supposing = contradiction.supposing & ~bit;
  return { ...finding('suppose', [contradiction], []), spot, holds: !holds, supposing };
}

/**
 * Proves a fact that is certain, by supposing its opposite. Counting settles all that hand sizes
 * imply, so the only cases ever split are the ways in which a clue can be met.
 */
export function* proveBySupposing(
  groups: Groups,
  start: Known,
  goal: number,
  goalHolds: boolean,
): Work<Finding> {
  function trySupposing(
    known: Known,
    spot: number,
    holds: boolean,
    bit: number,
    deep: boolean,
  ): Work<Finding | undefined> {
    return suppose(known, { spot, holds, bit }, (inside) =>
      deep ? refute(inside, bit * 2) : propagate(groups, inside),
    );
  }

  function* refute(known: Known, bit: number): Work<Finding | undefined> {
    for (;;) {
      const contradiction = yield* propagate(groups, known);
      if (contradiction) return contradiction;
      const ways = groups.clues
        .filter(({ spots, least }) => !spots.some((spot) => known[spot]?.holds === least > 0))
        .map(({ spots, least }) =>
          spots.filter((spot) => !known[spot]).map((spot) => [spot, least > 0] as const),
        )
        .sort((one, other) => one.length - other.length)
        .flat();
      const [first] = ways;
      let learnt: Finding | undefined;
      for (const way of ways)
        learnt = cheapest([learnt, yield* trySupposing(known, ...way, bit, false)]);
      learnt ??= first && (yield* trySupposing(known, ...first, bit, true));
      if (learnt?.spot === undefined) return learnt;
      known[learnt.spot] = learnt;
    }
  }

  return (yield* trySupposing(start, goal, !goalHolds, 1, true)) as Finding;
}
