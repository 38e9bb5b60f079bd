import type { Work } from '../../engine/work.js';
import { dealFinder, type Deal } from '../model/find-deal.js';
import { openPlaces, type Clause, type NumberedCase } from '../model/numbered-case.js';

export interface PossiblePlaces {
  /** Deals that fit, which between them put each card in every place that it can be in. */
  deals: Deal[];
  /** The case, with a clause for each place that the search ruled out. */
  narrowed: NumberedCase;
}

/** Finds all that is certain without counting, by a search for a deal that fills each open cell. */
export function* possiblePlaces(numbered: NumberedCase): Work<PossiblePlaces> {
  const clauses: Clause[] = [...numbered.clauses];
  const find = dealFinder(numbered, clauses);
  const first = yield* find();
  if (!first) return { deals: [], narrowed: numbered };
  const deals = [first];
  const open = openPlaces(numbered, clauses);
  for (let card = 0; card < open.length; card++) {
    for (let place = 0; place < numbered.sizes.length; place++) {
      if (!(((open[card] as number) >> place) & 1)) continue;
      if (deals.some((deal) => deal[card] === place)) continue;
      const deal = yield* find([card, place]);
      if (deal) deals.push(deal);
      else clauses.push({ cells: [[card, place]], holds: false, clue: -1 });
    }
  }
  return { deals, narrowed: { ...numbered, clauses } };
}
