import { DECK, type Card } from '../rules/cards.js';
import type { MoriartyView } from '../rules/view.js';

/** For each card, the chance that it is any one of the next few played, and of those played later. */
export type Odds = Map<Card, { soon: number; later: number }>;

/** How many cards count as soon. */
const SOON = 8;

export function oddsIn({ discards, foreseen }: MoriartyView): Odds {
  const odds: Odds = new Map();
  function add(cards: readonly Card[], soon: number, later = 0): void {
    for (const card of cards) {
      const before = odds.get(card) ?? { soon: 0, later: 0 };
      odds.set(card, { soon: before.soon + soon, later: before.later + later });
    }
  }
  const left = DECK.length - discards.length - foreseen.length;
  const unplayed = 1 / Math.max(left, SOON);
  add(DECK, unplayed, 1 / DECK.length);
  // The discards come back only when the deck has run out.
  add(discards, Math.max(0, 1 - left / SOON) / discards.length - unplayed);
  // Mycroft's power knows the very cards to come.
  add(foreseen, 1);
  return odds;
}
