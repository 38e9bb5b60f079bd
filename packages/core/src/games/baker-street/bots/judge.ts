import type { Judge } from '../../../engine/index.js';
import { certainLoss } from '../analysis/hand-inference.js';
import { FULL_TRACK, KINDS } from '../rules/cards.js';
import type { BakerStreetTypes } from '../rules/definition.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import type { BakerStreetView as View } from '../rules/view.js';
import { moveScorer } from './move-scores.js';

/** Scores are chances of winning. A good move gives up at most this share of the best. */
const TOLERANCE = 0.05;

function wins({ track, piles }: View, move: Move): boolean {
  return (
    move.type === 'confirm' &&
    track === FULL_TRACK &&
    KINDS.every((kind) => kind === move.lead || piles[kind].confirmed)
  );
}

export const judge: Required<Judge<BakerStreetTypes>> = {
  placeNames: {
    slot: 'card',
    to: 'seat',
    theirSlot: 'their',
    eliminated: 'eliminated',
    played: 'played',
    card: 'card',
  },
  scores: (view) => ({
    scoreOf: moveScorer(view),
    margin: (best) => TOLERANCE * best,
  }),
  proofOf(view, moves, move) {
    if (wins(view, move)) return 'wins';
    if (certainLoss(view, move)) return 'loses';
    return moves.some((each) => wins(view, each)) ? 'missesWin' : undefined;
  },
};
