import { copy } from '../../engine/index.js';
import { CASE_FILES, EVIDENCE, FULL_TRACK, KINDS, leadsOf } from './rules/cards.js';
import type { Evidence, Lead } from './rules/cards.js';
import { CHARACTERS, type Character } from './rules/characters.js';

/** What is in the box, for the author of a bot. */
export interface BakerStreetComponents {
  readonly cards: {
    readonly evidence: readonly Evidence[];
    readonly leads: readonly Lead[];
    readonly characters: readonly Character[];
  };
  readonly board: {
    /** The number that the Investigation track must reach exactly. */
    readonly track: number;
    /** Case 1 first: where Holmes starts, and how many cards the Impossible holds for free. */
    readonly cases: readonly { readonly holmes: number; readonly limit: number }[];
  };
}

// Copies, so that a caller who sorts a list does not change the deal.
export const components: BakerStreetComponents = copy({
  cards: { evidence: EVIDENCE, leads: KINDS.flatMap(leadsOf), characters: CHARACTERS },
  board: { track: FULL_TRACK, cases: CASE_FILES },
});
