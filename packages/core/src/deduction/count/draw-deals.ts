import type { Work } from '../../engine/work.js';
import type { DealGraph } from './deal-graph.js';
import { holderIn, type Plan } from './plan.js';
import { HOLDER_BITS, HOLDER_MASK } from './positions.js';

const GOLDEN_RATIO = 1.618033988749895;
const DRAWS_IN_A_STEP = 500;

/**
 * Each card's holder in every deal, or in `most` if there are more. The deals are numbered and cut
 * into equal runs, and one is taken from each. This stratified sample varies less than a random one.
 * The offset within a run varies, so it cannot align with the numbering. The plan has no free cards.
 */
export function* drawDeals(
  { open, order }: Plan,
  { positions: { firstLink, links }, pathsToEnd, isEstimate }: DealGraph,
  most: number,
): Work<number[][]> {
  const total = pathsToEnd[0] as number;
  const draws = Math.min(Math.ceil(total), most);
  const known = open.map(holderIn);
  const deals: number[][] = [];
  for (let draw = 0; draw < draws; draw++) {
    const deal = [...known];
    let number = Math.floor((draw + ((draw * GOLDEN_RATIO) % 1)) * (total / draws));
    let position = 0;
    for (const card of order) {
      const [first, end] = [firstLink[position] as number, firstLink[position + 1] as number];
      const waysBy = (at: number): number =>
        pathsToEnd[(links[at] as number) >> HOLDER_BITS] as number;
      if (isEstimate) {
        // A position of a sample stands for several, so it counts more deals than its links do.
        let linked = 0;
        for (let at = first; at < end; at++) linked += waysBy(at);
        number *= linked / (pathsToEnd[position] as number);
      }
      let chosen = first;
      for (let at = first; at < end && number >= 0; at++) {
        if (waysBy(at)) chosen = at;
        number -= waysBy(at);
      }
      number = Math.max(0, number + waysBy(chosen));
      position = (links[chosen] as number) >> HOLDER_BITS;
      deal[card] = (links[chosen] as number) & HOLDER_MASK;
    }
    if (deals.push(deal) % DRAWS_IN_A_STEP === 0) yield;
  }
  return deals;
}
