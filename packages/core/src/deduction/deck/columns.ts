import { quote, SetupError } from '../../engine/errors.js';
import { isObject } from '../../engine/json.js';
import type { CaseFile } from '../model/case-file.js';
import { CASE_LIMITS } from '../model/check-case.js';
import { splitPicture } from './card-picture.js';
import { DeckError } from './deck-error.js';

export type Categories = CaseFile['categories'];

/** A puzzle draws only some of a deck's cards, so a deck may hold more than a case does. */
export const DECK_LIMITS = { cards: 200, name: 40, text: 200_000 } as const;

const LONGEST_NORMALISED = DECK_LIMITS.name * 10;

export interface DeckCell {
  text: string;
  line?: number;
}

/** Normalises spaces and accents, and drops invisible and broken characters. */
export function tidyName(text: string): string {
  const name = text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufffe\uffff\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  // A long run of accents takes quadratic time to normalise, and is too long for a name anyway.
  return name.length > LONGEST_NORMALISED ? name : name.normalize();
}

function checkNames(cells: readonly DeckCell[]): void {
  const seen = new Set<string>();
  for (const { text: card, line } of cells) {
    const { name: text, picture = '' } = splitPicture(card);
    const expected = DECK_LIMITS.name;
    const long = [text, picture].find((each) => [...each].length > expected);
    if (long) {
      const details = { text: `${long.slice(0, expected)}…`, line, expected };
      throw new DeckError('long-name', `${quote(long)} is over ${expected} characters`, details);
    }
    if (seen.size === seen.add(text.toLowerCase()).size)
      throw new DeckError('duplicate', `${quote(text)} is named twice`, { text, line });
  }
}

/** Each column is a category's name, and then its cards. */
export function deckOf(columns: readonly (readonly DeckCell[])[]): Record<string, string[]> {
  const cards = columns.flatMap((column) => column.slice(1));
  if (columns.length < 2) throw new DeckError('few-categories', 'A deck needs 2 categories');
  for (const [what, count, expected] of [
    ['categories', columns.length, CASE_LIMITS.categories],
    ['cards', cards.length, DECK_LIMITS.cards],
  ] as const) {
    if (count <= expected) continue;
    const cause = `A deck has at most ${expected} ${what}, not ${count}`;
    throw new DeckError(`many-${what}`, cause, { count, expected });
  }
  checkNames(columns.map(([heading]) => heading as DeckCell));
  checkNames(cards);
  return Object.fromEntries(
    columns.map((column) => {
      const [text = '', ...kind] = column.map((cell) => cell.text);
      if (kind.length < 2)
        throw new DeckError('few-cards', `${quote(text)} needs 2 cards or more`, { text });
      return [text, kind];
    }),
  );
}

/** Checks a deck given as an object against the same limits as a parsed one. */
export function checkDeck(deck: unknown): Categories {
  const isKind = (kind: unknown): boolean =>
    Array.isArray(kind) && kind.every((card) => card && typeof card === 'string');
  if (!isObject(deck) || !Object.values(deck).every(isKind))
    throw new SetupError('deck', 'lists of cards by category, as parseDeck gives', deck);
  return deckOf(
    Object.entries(deck as Categories).map((kind) => kind.flat().map((text) => ({ text }))),
  );
}
