import type { DealNode } from './deal-graph.js';

const GOLDEN_RATIO = 1.618033988749895;

/**
 * Each card's holder, in the order of dealing, in every deal, or in `most` if there are more. The
 * deals are numbered and cut into equal runs, and one is taken from each. This stratified sample
 * varies less than a random one. The offset within a run varies, so it cannot align with the numbering.
 */
export function drawDeals(start: DealNode, most: number): number[][] {
  const draws = Math.min(start.pathsToEnd, most);
  return Array.from({ length: draws }, (_, draw) => {
    const deal: number[] = [];
    let number = Math.floor((draw + ((draw * GOLDEN_RATIO) % 1)) * (start.pathsToEnd / draws));
    for (let { next } = start; next.length;) {
      let chosen = 0;
      for (let holder = 0; holder < next.length && number >= 0; holder++) {
        const node = next[holder];
        if (!node) continue;
        chosen = holder;
        number -= node.pathsToEnd;
      }
      const node = next[chosen] as DealNode;
      number += node.pathsToEnd;
      next = node.next;
      deal.push(chosen);
    }
    return deal;
  });
}
