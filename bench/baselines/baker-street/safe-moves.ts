import type { BakerStreetMove as Move } from '../../../packages/core/src/games/baker-street/rules/moves.js';
import { certainLoss } from '../../../packages/core/src/games/baker-street/analysis/hand-inference.js';
import type { BakerStreetView as View } from '../../../packages/core/src/games/baker-street/rules/view.js';

/** The move with the highest score, passing over any that is sure to lose while another is not. */
export function bestSafeMove(
  view: View,
  moves: readonly Move[],
  scoreOf: (move: Move) => number,
): Move {
  const ranked = moves
    .map((move) => ({ move, score: scoreOf(move) }))
    .sort((one, other) => other.score - one.score)
    .map(({ move }) => move);
  return ranked.find((move) => !certainLoss(view, move)) ?? (ranked[0] as Move);
}

export function mean<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / items.length;
}
