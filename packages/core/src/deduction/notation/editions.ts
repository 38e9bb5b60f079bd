import type { Deck, Edition, Notes } from './notes.js';
import { fold } from './tokens.js';

/** Notes of more players than this, with no `Edition:` line, are taken for the largest edition's. */
export const MOST_WITHOUT_EDITION = 8;

/** The order of the categories counts too. */
export function usesDeck(
  { categories }: Pick<Notes, 'categories'>,
  deck: Pick<Deck, 'categories'>,
): boolean {
  return JSON.stringify(categories) === JSON.stringify(deck.categories);
}

export const editionsOf = (deck: Deck): Edition[] => Object.values(deck.editions ?? {});

/** The edition that has just these cards. */
export function editionWith(cards: Pick<Notes, 'categories'>, deck: Deck): Edition | undefined {
  return editionsOf(deck).find((edition) => usesDeck(cards, edition));
}

const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

/** "Clue Master Detective" and "the 2023 edition" are understood too. */
export function editionNamed(text: string, deck: Deck): Edition | undefined {
  const typed = keyOf(text).replace(/^the|edition$/g, '');
  const keys = [typed, typed.replace(/^clue(do)?/, '')];
  return editionsOf(deck).find(({ names }) => names.some((name) => keys.includes(keyOf(name))));
}
