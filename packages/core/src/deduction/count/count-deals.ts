import { ENVELOPE, type CaseFile } from '../model/case-file.js';
import { dealGraphOf, type WorkLimit } from './deal-graph.js';
import { countFreeCards } from './free-cards.js';

export interface Deduction {
  /** How many deals fit the clues. Past 2^53 it is rounded. */
  deals: number;
  /** `chance[card][holder]`: exactly 0 or 1 only when impossible or certain. */
  chance: Record<string, Record<string, number>>;
}

const ALMOST_ONE = 1 - 2 ** -53;

/** Takes a case file that is known to be well formed. */
export function countDeals(caseFile: CaseFile, limit?: WorkLimit): Deduction {
  const { start, cards, layers, ends } = dealGraphOf(caseFile, limit, true);
  if (start) start.pathsFromStart = 1;
  const holders = [...caseFile.players.map(({ name }) => name), ENVELOPE];
  const counts = layers.map((layer) => {
    const count = holders.map(() => 0);
    for (const { next, pathsFromStart } of layer) {
      for (let holder = 0; holder < next.length; holder++) {
        const node = next[holder];
        if (!node) continue;
        node.pathsFromStart += pathsFromStart;
        (count[holder] as number) += pathsFromStart * node.pathsToEnd;
      }
    }
    return count;
  });
  const reached = ends.map(({ node, hands }) => ({ hands, paths: node.pathsFromStart }));
  counts.push(...countFreeCards(reached, cards.length - layers.length));
  const deals = start?.pathsToEnd ?? 0;
  const nowhere = Object.fromEntries(holders.map((name) => [name, 0]));

  function chanceOf(card: string): Record<string, number> {
    const count = counts[cards.indexOf(card)] ?? [];
    const certain = count.filter((ways) => ways).length === 1;
    const chance = { ...nowhere };
    count.forEach((ways, holder) => {
      const share = ways && (certain ? 1 : Math.min(ways / deals, ALMOST_ONE));
      chance[holders[holder] as string] = share;
    });
    return chance;
  }

  const deck = Object.values(caseFile.categories).flat();
  return { deals, chance: Object.fromEntries(deck.map((card) => [card, chanceOf(card)])) };
}
