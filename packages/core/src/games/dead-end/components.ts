import { copy } from '../../engine/index.js';
import { CHAIRS, DOOR, MAP, PASSAGES, TRAP_SPACES, type Square } from './rules/board.js';
import { DECK, HEIRS, type Card, type Heir, type Trap } from './rules/cards.js';
import { distance } from './rules/movement.js';

/** What is in the box, for the author of a bot. */
export interface DeadEndComponents {
  readonly cards: { readonly heirs: readonly Heir[]; readonly deck: readonly Card[] };
  readonly board: {
    /** `map[y][x]` is `.` for floor, `o` a passage, a digit a trap, `c` a chair and `D` the door. All else is in the way. */
    readonly map: readonly string[];
    readonly door: Square;
    readonly chairs: readonly Square[];
    readonly passages: readonly Square[];
    readonly traps: Record<Trap, Square>;
    /** The fewest steps, by the passages too, with no pawn in the way. */
    distance(from: Square, to: Square): number;
  };
}

// Copies, so that a caller who sorts a list does not change the deal.
export const components: DeadEndComponents = copy({
  cards: { heirs: HEIRS, deck: DECK },
  board: { map: MAP, door: DOOR, chairs: CHAIRS, passages: PASSAGES, traps: TRAP_SPACES, distance },
});
