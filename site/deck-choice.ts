import { formatDeckLine, parseDeck } from '@deerstalker/core/deduction';
import type { Categories, DeckOptions } from '@deerstalker/core/deduction';
import { DECKS } from '@deerstalker/elements/worksheet';
import { describeError, FormError, translateDeck } from './form-error.js';

/** What the deck field holds. */
export interface DeckChoice {
  /** One of ours by name, or `own`. */
  deck: string;
  cells: string;
  shape: DeckOptions;
}

export const NO_DECK: DeckChoice = { deck: 'classic', cells: '', shape: {} };

export function deckOf({ deck, cells, shape }: DeckChoice): Categories {
  if (deck !== 'own') return DECKS[deck] as Categories;
  if (!cells.trim()) throw new FormError(translateDeck('needDeck'));
  return parseDeck(cells, shape);
}

export function readDeckChoice(choice: DeckChoice): { deck?: Categories; fault?: string } {
  try {
    return { deck: deckOf(choice) };
  } catch (error) {
    return { fault: describeError(error) };
  }
}

export function deckAttribute(choice: DeckChoice): string {
  return choice.deck === 'own' ? formatDeckLine(deckOf(choice)) : choice.deck;
}

export function choiceOfAttribute(attribute = 'classic'): DeckChoice {
  const deck = attribute.toLowerCase();
  return {
    ...NO_DECK,
    ...(Object.hasOwn(DECKS, deck) ? { deck } : { deck: 'own', cells: attribute }),
  };
}
