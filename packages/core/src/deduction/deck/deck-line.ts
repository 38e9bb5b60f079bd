import { deckOf, tidyName, type Categories } from './columns.js';

/** Elements straighten or drop these in an attribute, because editors put them there. */
const CLEANED = /[‘’\u2010-\u2015\u202a-\u202e\u2066-\u2069]/g;

function escapeName(name: string): string {
  return name
    .replace(/[\\,;:<>]|^[“”„«»″]/g, '\\$&')
    .replace(CLEANED, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

function unescapeName(text: string): string {
  return text.replace(/\\(?:u(20[\da-f]{2})|(.))/g, (_, code: string | undefined, mark: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : mark,
  );
}

/** A deck on one line, for an attribute: `Who: Ann, Bob; Where: hall, yard`. */
export function formatDeckLine(categories: Categories): string {
  return Object.entries(categories)
    .map(([name, cards]) => `${escapeName(name)}: ${cards.map(escapeName).join(', ')}`)
    .join('; ');
}

/** A name with a colon after it starts a category. A backslash makes the next mark part of a name. */
export function parseDeckLine(line: string): Record<string, string[]> {
  const columns: { text: string }[][] = [];
  for (const [, name = '', colon] of line.matchAll(/((?:\\.|[^,;:\n])+)(:?)/g)) {
    const text = tidyName(unescapeName(name));
    if (text && colon) columns.push([]);
    if (text) columns.at(-1)?.push({ text });
  }
  return deckOf(columns);
}

/** The lists in a text, less any title, or `undefined` if the text is not made of lists. */
export function listsIn(text: string): string | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => /[,;\t]/.test(line));
  const lists = lines
    .flatMap((line) => line.replace(/\\./g, '_').split(';'))
    .filter((part) => /^[^\t,:]+: *[^\s,:][^\t,:]*,/.test(part));
  // One line is no table, so there a quotation mark is part of a name and not of CSV.
  const { length } = lines.length > 1 ? lists.filter((list) => !/^[^:]*"/.test(list)) : lists;
  return length > 1 && length >= lines.length ? lines.join('\n') : undefined;
}
