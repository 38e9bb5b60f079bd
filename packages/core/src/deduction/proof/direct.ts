import type { Spend } from '../model/budget.js';
import { cheapest, finding, type Finding, type Group, type Known } from './groups.js';

const byCost = (one: Finding, other: Finding): number => one.cost - other.cost;

/**
 * Applies the rules that look at one group alone until nothing changes, keeping the cheapest proof
 * of each fact. Returns the cheapest contradiction of the first round that has one.
 */
export function reasonDirectly(
  groups: readonly Group[],
  known: Known,
  spend: Spend,
): Finding | undefined {
  const round = groups.reduce((sum, { spots }) => sum + 15 + 3 * spots.length, 0);
  for (let changed = true; changed;) {
    spend(round);
    changed = false;
    const contradictions: Finding[] = [];
    for (const group of groups) {
      const { spots, least, most, rules } = group;
      for (const holds of [true, false]) {
        // With this many spots known the other way, all the rest are forced.
        const enough = holds ? spots.length - least : most;
        const others: Finding[] = [];
        for (const spot of spots) if (known[spot]?.holds === !holds) others.push(known[spot]);
        if (others.length > enough) {
          const from = others.sort(byCost).slice(0, enough + 1);
          contradictions.push(finding(holds ? 'tooFew' : 'tooMany', from, [group]));
        }
        if (others.length !== enough) continue;
        const reason = finding(rules[holds ? 0 : 1], others, [group]);
        for (const spot of spots) {
          const before = known[spot];
          if (before && (before.holds !== holds || before.cost <= reason.cost)) continue;
          known[spot] = { ...reason, spot, holds };
          changed = true;
        }
      }
    }
    if (contradictions.length) return cheapest(contradictions);
  }
  return undefined;
}
