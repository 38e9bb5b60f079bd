import { ENVELOPE, type CaseFile } from '../model/case-file.js';
import { forksOf, type Effort } from './deal-graph.js';

export interface Deduction {
  /** How many deals fit the clues. Past 2^53 it is rounded. */
  deals: number;
  /** `chance[card][holder]`: exactly 0 or 1 only when impossible or certain. */
  chance: Record<string, Record<string, number>>;
}

const ALL_BUT_CERTAIN = 1 - 2 ** -53;

/** Takes a case file that is known to be well formed. */
export function countDeals(caseFile: CaseFile, effort?: Effort): Deduction {
  const { start, cards, layers } = forksOf(caseFile, effort);
  const holders = [...caseFile.players.map(({ name }) => name), ENVELOPE];
  const counts = layers.map((layer) => {
    const count = holders.map(() => 0);
    for (const { next, beginnings } of layer) {
      for (let holder = 0; holder < next.length; holder++) {
        const fork = next[holder];
        if (!fork) continue;
        fork.beginnings += beginnings;
        (count[holder] as number) += beginnings * fork.endings;
      }
    }
    return count;
  });
  const deals = start?.endings ?? 0;
  const nowhere = Object.fromEntries(holders.map((name) => [name, 0]));

  function chanceOf(card: string): Record<string, number> {
    const count = counts[cards.indexOf(card)] ?? [];
    const certain = count.filter((ways) => ways).length === 1;
    const chance = { ...nowhere };
    count.forEach((ways, holder) => {
      const share = ways && (certain ? 1 : Math.min(ways / deals, ALL_BUT_CERTAIN));
      chance[holders[holder] as string] = share;
    });
    return chance;
  }

  const deck = Object.values(caseFile.categories).flat();
  return { deals, chance: Object.fromEntries(deck.map((card) => [card, chanceOf(card)])) };
}
