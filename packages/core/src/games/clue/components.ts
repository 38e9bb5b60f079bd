import { copy } from '../../engine/index.js';
import { DOORS, MAP, PASSAGES, STARTS, type Door, type Place, type Square } from './rules/board.js';
import { CATEGORIES, type Room, type Suspect, type Weapon } from './rules/cards.js';
import { distance } from './rules/movement.js';

/** What is in the box, for the author of a bot. */
export interface ClueComponents {
  readonly cards: {
    readonly suspect: readonly Suspect[];
    readonly weapon: readonly Weapon[];
    readonly room: readonly Room[];
  };
  readonly board: {
    /** `map[y][x]` is `.` for corridor, a digit for a start, `#` for wall, or a letter in a room. */
    readonly map: readonly string[];
    readonly doors: readonly Door[];
    /** Where the secret passage of each corner room leads. */
    readonly passages: Partial<Record<Room, Room>>;
    readonly starts: Record<Suspect, Square>;
    /** The fewest steps on foot, through no other room, with no pawn in the way. */
    distance(from: Place, to: Place): number;
  };
}

// Copies, so that a caller who sorts a list does not change the deal.
export const components: ClueComponents = copy({
  cards: CATEGORIES,
  board: { map: MAP, doors: DOORS, passages: PASSAGES, starts: STARTS, distance },
});
