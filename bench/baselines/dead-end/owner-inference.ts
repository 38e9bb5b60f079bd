import { HEIRS, type Heir } from '../../../packages/core/src/games/dead-end/rules/cards.js';
import { countIntents } from '../../../packages/core/src/games/dead-end/analysis/move-intent.js';
import type { DeadEndView } from '../../../packages/core/src/games/dead-end/rules/view.js';

/** How much likelier a seat is to hold an heir, for each move toward the door or toward a trap. */
const DOOR_ODDS = 2;
const TRAP_ODDS = 0.6;
const ROUNDS = 6;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/**
 * For each heir, the chance that each seat holds their card, from the moves in the log. A player
 * of two who moves a pawn knows nothing of the face-down cards, so their holder keeps a share.
 */
export function ownerOddsOf(view: DeadEndView): Record<Heir, number[]> {
  const { owners, players } = view;
  const intents = countIntents(view);
  const unknown = HEIRS.filter((heir) => owners[heir] === undefined);
  const seats = [...Array(players).keys()];
  const odds = Object.fromEntries(
    HEIRS.map((heir) => [
      heir,
      intents[heir].map(({ door, trap }, seat) => {
        if (!unknown.includes(heir)) return Number(owners[heir] === seat);
        return seat === view.seat ? 1 : DOOR_ODDS ** door * TRAP_ODDS ** trap;
      }),
    ]),
  ) as Record<Heir, number[]>;

  // Scaled in turn so that each seat has as many cards as it was dealt, and each card one holder.
  for (let round = 0; round < ROUNDS; round++) {
    const scales = seats.map((seat) => {
      const unseen = HEIRS.length / players - HEIRS.filter((heir) => owners[heir] === seat).length;
      return unseen && unseen / sum(unknown.map((heir) => odds[heir][seat] as number));
    });
    for (const heir of unknown) {
      const scaled = odds[heir].map((each, seat) => each * (scales[seat] as number));
      odds[heir] = scaled.map((each) => each / sum(scaled));
    }
  }
  return odds;
}
