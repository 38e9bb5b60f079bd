import { budget } from '../model/budget.js';
import type { CaseFile } from '../model/case-file.js';
import { numberCase } from '../model/numbered-case.js';
import { waysToFinish } from './free-cards.js';
import { emptyHands, type Hand } from './hands.js';
import { planCount, withFreeCardsLast } from './plan.js';

/** A partly finished deal that can be completed. Deals with the same future share one node. */
export interface DealNode {
  /** The ways to finish from here. */
  readonly pathsToEnd: number;
  /** By holder, the node reached when the next card goes there. */
  readonly next: readonly (DealNode | null | undefined)[];
  /** The ways to get here, which `countDeals` fills in. */
  pathsFromStart: number;
}

/** Every deal that fits is one path from `start`. */
export interface DealGraph {
  readonly start: DealNode | null;
  /** The cards in the order of dealing, each with the nodes at which it comes next. */
  readonly cards: readonly string[];
  readonly layers: readonly DealNode[][];
  /** Where the paths end. The cards past the last layer are free, and still to be dealt to `hands`. */
  readonly ends: readonly { node: DealNode; hands: readonly Hand[] }[];
}

export interface WorkLimit {
  /** A case that needs more is refused with a `CaseError`. */
  positions?: number;
}

/** With `skipsFreeCards` the graph is smaller, but a path is no longer a whole deal. */
export function dealGraphOf(
  caseFile: CaseFile,
  { positions = 800_000 }: WorkLimit = {},
  skipsFreeCards = false,
): DealGraph {
  const spend = budget(positions);
  const numbered = numberCase(caseFile);
  const whole = planCount(numbered);
  const [plan, free] = skipsFreeCards ? withFreeCardsLast(whole) : [whole, 0];
  const layers = plan.order.slice(free).map((): DealNode[] => []);
  const ends: DealGraph['ends'][number][] = [];
  const known = layers.map(() => new Map<number, DealNode | null>());
  const scratch = layers.map((): Hand[] => []);

  function endAt(hands: readonly Hand[]): DealNode {
    // An end keeps its hands, so it costs about as much as two positions.
    if (free) spend(2);
    const node = { pathsToEnd: waysToFinish(hands), next: [], pathsFromStart: 0 };
    ends.push({ node, hands: [...hands] });
    return node;
  }

  // Nearly all the time goes here, hence the plain loops and the reused lists.
  function nodeAt(depth: number, hands: readonly Hand[]): DealNode | null {
    if (depth === layers.length) return endAt(hands);
    spend();
    const after = scratch[depth] as Hand[];
    const seen = known[depth] as Map<number, DealNode | null>;
    let keys = 0;
    // How many holders cannot do without this card.
    let mustTake = 0;
    for (let holder = 0; holder < hands.length; holder++) {
      const { leaving } = hands[holder] as Hand;
      after[holder] = leaving as Hand;
      if (leaving) keys += leaving.key;
      else mustTake++;
    }
    let pathsToEnd = 0;
    const next = Array<DealNode | null>(hands.length);
    for (let holder = 0; holder < hands.length; holder++) {
      const { taking, leaving } = hands[holder] as Hand;
      if (!taking || mustTake > (leaving ? 0 : 1)) continue;
      const key = keys - (leaving?.key ?? 0) + taking.key;
      let node = seen.get(key);
      if (node === undefined) {
        after[holder] = taking;
        seen.set(key, (node = nodeAt(depth + 1, after)));
        after[holder] = leaving as Hand;
      }
      next[holder] = node;
      if (node) pathsToEnd += node.pathsToEnd;
    }
    if (!pathsToEnd) return null;
    const node = { pathsToEnd, next, pathsFromStart: 0 };
    layers[depth]?.push(node);
    return node;
  }

  const hands = emptyHands(plan, spend);
  return {
    start: hands.every((hand) => hand) ? nodeAt(0, hands as Hand[]) : null,
    cards: plan.order.map((card) => numbered.cards[card] as string),
    layers,
    ends,
  };
}
