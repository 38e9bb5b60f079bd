import { budget, type CaseFile } from '../case-file.js';
import { numberCase } from '../numbered-case.js';
import { emptyHands, type Hand } from './hands.js';
import { planCount } from './plan.js';

/** A position part of the way through a deal, from which it can be finished. */
export interface Fork {
  /** The ways to finish from here. */
  readonly endings: number;
  /** By holder, the position after the next card goes there. */
  readonly next: readonly (Fork | null)[];
  /** The ways to get here, which `countDeals` fills in. */
  beginnings: number;
}

/** Every deal that fits is one path from `start`. */
export interface Forks {
  readonly start: Fork | null;
  /** The cards in the order of dealing, each with the positions at which it comes next. */
  readonly cards: readonly string[];
  readonly layers: readonly Map<number, Fork | null>[];
}

export interface Effort {
  /** A case that needs more is refused with a `CaseError`. */
  positions?: number;
}

export function forksOf(caseFile: CaseFile, { positions = 800_000 }: Effort = {}): Forks {
  const spend = budget(positions);
  const numbered = numberCase(caseFile);
  const plan = planCount(numbered);
  const layers = plan.order.map(() => new Map<number, Fork | null>());
  const end: Fork = { endings: 1, next: [], beginnings: 0 };

  function forkAt(depth: number, key: number, hands: readonly Hand[]): Fork | null {
    const layer = layers[depth];
    if (!layer) return end;
    const known = layer.get(key);
    if (known !== undefined) return known;
    spend();
    const after = hands.map((hand) => hand.leaving) as Hand[];
    let keys = 0;
    // How many holders cannot do without this card.
    let needy = 0;
    for (const hand of after) {
      if (hand) keys += hand.key;
      else needy++;
    }
    let endings = 0;
    const next = hands.map(({ taking, leaving }, holder) => {
      if (!taking || needy > (leaving ? 0 : 1)) return null;
      after[holder] = taking;
      const fork = forkAt(depth + 1, keys - (leaving?.key ?? 0) + taking.key, after);
      after[holder] = leaving as Hand;
      if (fork) endings += fork.endings;
      return fork;
    });
    const fork = endings ? { endings, next, beginnings: 0 } : null;
    layer.set(key, fork);
    return fork;
  }

  const hands = emptyHands(plan, spend);
  return {
    start: hands.every((hand) => hand) ? forkAt(0, 0, hands as Hand[]) : null,
    cards: plan.order.map((card) => numbered.cards[card] as string),
    layers,
  };
}
