import { CATEGORIES, ROOMS } from '@deerstalker/core/clue';
import { checkDeck, DeckError, parseDeckLine } from '@deerstalker/core/deduction';
import type { Categories } from '@deerstalker/core/deduction';
import { readAttribute } from '../base/attributes.js';
import { badChoice, Problem } from '../base/problem.js';

/** For younger pupils: which pet ran off with what, and hid it where? */
export const PETS = {
  pet: ['cat', 'dog', 'rabbit', 'frog', 'parrot', 'mouse'],
  thing: ['sock', 'ball', 'key', 'biscuit', 'hat', 'spoon'],
  room: ROOMS,
} as const;

export const DECKS: Record<string, Categories> = { classic: CATEGORIES, pets: PETS };

/** Whether every card is in the same category of the deck. */
export function isDrawnFrom(categories: Categories, deck: Categories): boolean {
  return Object.entries(categories).every(
    ([name, cards]) => Object.hasOwn(deck, name) && cards.every((id) => deck[name]?.includes(id)),
  );
}

export function deckProblem({ reason, text, count, expected }: DeckError): Problem {
  return new Problem(`deck.${reason}`, { text, count, expected });
}

/** A deck: one of ours by name, lists on one line, or what `parseDeck` gave. */
export function deckNamed(line: string, parsed?: Categories): Categories {
  const name = line.toLowerCase();
  if (Object.hasOwn(DECKS, name)) return DECKS[name] as Categories;
  try {
    if (parsed !== undefined) return checkDeck(parsed);
    if (line.includes(':')) return parseDeckLine(line);
  } catch (error) {
    if (error instanceof DeckError) throw deckProblem(error);
  }
  throw badChoice('deck', line, [...Object.keys(DECKS), '“Who: Ann, Bob; Where: hall, yard”']);
}

export function readDeck(element: Element & { deck?: string | Categories }): Categories {
  const { deck } = element;
  return deckNamed(
    readAttribute(element, 'deck') ?? 'classic',
    typeof deck === 'object' ? deck : undefined,
  );
}
