import { budget, type CaseFile } from '../model/case-file.js';
import { numberCase } from '../model/numbered-case.js';
import { emptyHands, type Hand } from './hands.js';
import { planCount } from './plan.js';

/** A position part of the way through a deal, from which it can be finished. */
export interface Fork {
  /** The ways to finish from here. */
  readonly endings: number;
  /** By holder, the position after the next card goes there. */
  readonly next: readonly (Fork | null | undefined)[];
  /** The ways to get here, which `countDeals` fills in. */
  beginnings: number;
}

/** Every deal that fits is one path from `start`. */
export interface Forks {
  readonly start: Fork | null;
  /** The cards in the order of dealing, each with the positions at which it comes next. */
  readonly cards: readonly string[];
  readonly layers: readonly Fork[][];
}

export interface Effort {
  /** A case that needs more is refused with a `CaseError`. */
  positions?: number;
}

export function forksOf(caseFile: CaseFile, { positions = 800_000 }: Effort = {}): Forks {
  const spend = budget(positions);
  const numbered = numberCase(caseFile);
  const plan = planCount(numbered);
  const layers = plan.order.map((): Fork[] => []);
  const end: Fork = { endings: 1, next: [], beginnings: 0 };
  const known = [...layers.map(() => new Map<number, Fork | null>()), new Map([[0, end]])];
  const scratch = layers.map((): Hand[] => []);

  // Nearly all the time goes here, hence the plain loops and the reused lists.
  function forkAt(depth: number, hands: readonly Hand[]): Fork | null {
    spend();
    const after = scratch[depth] as Hand[];
    const seen = known[depth + 1] as Map<number, Fork | null>;
    let keys = 0;
    // How many holders cannot do without this card.
    let needy = 0;
    for (let holder = 0; holder < hands.length; holder++) {
      const { leaving } = hands[holder] as Hand;
      after[holder] = leaving as Hand;
      if (leaving) keys += leaving.key;
      else needy++;
    }
    let endings = 0;
    const next = Array<Fork | null>(hands.length);
    for (let holder = 0; holder < hands.length; holder++) {
      const { taking, leaving } = hands[holder] as Hand;
      if (!taking || needy > (leaving ? 0 : 1)) continue;
      const key = keys - (leaving?.key ?? 0) + taking.key;
      let fork = seen.get(key);
      if (fork === undefined) {
        after[holder] = taking;
        seen.set(key, (fork = forkAt(depth + 1, after)));
        after[holder] = leaving as Hand;
      }
      next[holder] = fork;
      if (fork) endings += fork.endings;
    }
    if (!endings) return null;
    const fork = { endings, next, beginnings: depth ? 0 : 1 };
    layers[depth]?.push(fork);
    return fork;
  }

  const hands = emptyHands(plan, spend);
  return {
    start: hands.every((hand) => hand) ? forkAt(0, hands as Hand[]) : null,
    cards: plan.order.map((card) => numbered.cards[card] as string),
    layers,
  };
}
