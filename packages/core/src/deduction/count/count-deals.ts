import { finish, type Work } from '../../engine/work.js';
import { tooHard, unlessTooHard } from '../model/budget.js';
import { ENVELOPE, type CaseFile } from '../model/case-file.js';
import type { Deal } from '../model/find-deal.js';
import { mapped } from '../model/lists.js';
import { cardsOf, numberCase, type NumberedCase } from '../model/numbered-case.js';
import { dealGraphOf, type DealGraph } from './deal-graph.js';
import { holderIn, planCount, type Plan } from './plan.js';
import { possiblePlaces } from './possible-places.js';

export interface Deduction {
  /** How many deals fit the clues. Past 2^53 it is rounded. */
  deals: number;
  /** `chance[card][holder]`: exactly 0 or 1 only when impossible or certain. */
  chance: Record<string, Record<string, number>>;
  /** Present when `deals`, and each chance between 0 and 1, is an estimate. */
  estimated?: true;
}

export interface WorkLimit {
  /** The odds of a case that needs more are estimated. */
  positions?: number;
}

export const MOST_POSITIONS = 1_000_000;
/** Past this share of the limit, it pays to search for the certain facts before counting. */
const QUICK_SHARE = 1 / 5;
const ALMOST_ONE = 1 - 2 ** -53;

interface Counted {
  deals: number;
  /** By card and holder, the deals that put it there. */
  counts: (readonly number[] | undefined)[];
  isEstimate?: boolean;
}

const NO_DEAL: Counted = { deals: 0, counts: [] };

function countedIn({ open, order, rooms }: Plan, graph: DealGraph): Counted {
  const deals = graph.pathsToEnd[0] as number;
  const counts = mapped(open, (holders, card) => {
    const depth = order.indexOf(card);
    if (depth >= 0) return graph.counts[depth];
    return mapped(rooms, (_, holder) => (holder === holderIn(holders) ? deals : 0));
  });
  graph.positions.release();
  return { deals, counts, isEstimate: graph.isEstimate };
}

/**
 * A sample may miss what is rare, and a rough one may hold what is impossible. The deals that the
 * search found put both right.
 */
function corrected({ deals, counts }: Counted, found: Deal[], { players }: NumberedCase): Counted {
  const total = deals + found.length;
  const shares = counts.map((count = [], card) => {
    const seen = count.map(() => 0);
    for (const deal of found) (seen[Math.min(deal[card] as number, players)] as number)++;
    const ways = seen.map((times, holder) => times && times + (count[holder] as number));
    const sum = ways.reduce((all, each) => all + each);
    return ways.map((each) => (each / sum) * total);
  });
  return { deals: Math.round(total), counts: shares, isEstimate: true };
}

function* count(numbered: NumberedCase, limit: number): Work<Counted> {
  const plan = planCount(numbered);
  if (!plan) return NO_DEAL;
  const quick = yield* dealGraphOf(plan, limit * QUICK_SHARE, true);
  if (quick) return countedIn(plan, quick);
  const possible = yield* unlessTooHard(possiblePlaces(numbered));
  if (possible?.deals.length === 0) return NO_DEAL;
  const narrower = (possible && planCount(possible.narrowed)) ?? plan;
  const graph = yield* dealGraphOf(narrower, limit, !possible);
  if (!graph) throw tooHard();
  const counted = countedIn(narrower, graph);
  return possible && graph.isEstimate ? corrected(counted, possible.deals, numbered) : counted;
}

/** Takes a case file that is known to be well formed. */
export function* countInSteps(
  caseFile: CaseFile,
  { positions = MOST_POSITIONS }: WorkLimit = {},
): Work<Deduction> {
  const numbered = numberCase(caseFile);
  const { deals, counts, isEstimate } = yield* count(numbered, positions);
  const holders = [...caseFile.players.map(({ name }) => name), ENVELOPE];
  const nowhere = Object.fromEntries(mapped(holders, (name) => [name, 0]));

  function chanceOf(card: string): Record<string, number> {
    const chance = { ...nowhere };
    const ways = counts[numbered.cards.indexOf(card)] ?? [];
    let places = 0;
    for (const each of ways) if (each) places++;
    for (let holder = 0; holder < ways.length; holder++) {
      const each = ways[holder] as number;
      if (each)
        chance[holders[holder] as string] = places === 1 ? 1 : Math.min(each / deals, ALMOST_ONE);
    }
    return chance;
  }

  const deck = cardsOf(Object.values(caseFile.categories));
  const chance = Object.fromEntries(mapped(deck, (card) => [card, chanceOf(card)]));
  return isEstimate ? { deals, chance, estimated: true } : { deals, chance };
}

export function countDeals(caseFile: CaseFile, limit?: WorkLimit): Deduction {
  return finish(countInSteps(caseFile, limit));
}
