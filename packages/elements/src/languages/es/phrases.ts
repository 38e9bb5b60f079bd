import type { Phrase } from '../../i18n/language.js';

/** A noun as a label, and with its article for sentences. */
export function noun(article: string, label: string, forms: Record<string, string> = {}): Phrase {
  return { other: label, the: `${article} ${label}`, ...forms };
}

/** A sentence about a player: the verb for the reader, the verb for anyone else, and the rest. */
export function did(you: string, other: string, rest: string): Phrase {
  return { you: `${you}${rest}`, other: `{name} ${other}${rest}` };
}

export const cardCount: Phrase = { one: '{count} carta', other: '{count} cartas' };
