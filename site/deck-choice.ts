import { formatDeckLine, parseDeck, splitPicture, withPicture } from '@deerstalker/core/deduction';
import type { Categories, DeckOptions } from '@deerstalker/core/deduction';
import { checkPictures } from '@deerstalker/elements/card-pictures';
import { DECKS } from '@deerstalker/elements/worksheet';
import { describeError, FormError, translateDeck } from './form-error.js';

/** What the deck field holds. */
export interface DeckChoice {
  /** One of ours by name, or `own`. */
  deck: string;
  cells: string;
  /** How the cells are read, and the pictures that were picked, by the card's name. */
  shape: DeckOptions & { pictures?: [card: string, picture: string][] };
}

export const NO_DECK: DeckChoice = { deck: 'classic', cells: '', shape: {} };

export function deckOf({ deck, cells, shape }: DeckChoice): Categories {
  if (deck !== 'own') return DECKS[deck] as Categories;
  if (!cells.trim()) throw new FormError(translateDeck('needDeck'));
  const picked = new Map(shape.pictures);
  const pictured = (card: string): string => {
    const { name } = splitPicture(card);
    return picked.has(name) ? withPicture(card, picked.get(name)) : card;
  };
  const kinds = Object.entries(parseDeck(cells, shape));
  return checkPictures(
    Object.fromEntries(kinds.map(([name, cards]) => [name, cards.map(pictured)])),
  );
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
