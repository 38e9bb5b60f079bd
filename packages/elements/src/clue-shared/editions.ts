import { CLASSIC_DECK } from '@deerstalker/core/clue';
import type { Categories } from '@deerstalker/core/deduction';

/** The cards of each boxed edition, by the name that `deck` gives it. */
export const EDITIONS: Record<string, Categories> = Object.fromEntries(
  Object.entries(CLASSIC_DECK.editions ?? {}).map(([name, { categories }]) => [name, categories]),
);

/** Whether a card of ours is a suspect in some edition. */
export const isPerson = (card: string): boolean =>
  Object.values(EDITIONS).some(({ suspect }) => suspect?.includes(card));
