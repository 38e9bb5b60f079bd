import { deckOf, tidyName, type Categories } from './columns.js';

/** A deck on one line, for an attribute: `Who: Ann, Bob; Where: hall, yard`. */
export function formatDeckLine(categories: Categories): string {
  const escaped = (name: string): string => name.replace(/[\\,;:]/g, '\\$&');
  return Object.entries(categories)
    .map(([name, cards]) => `${escaped(name)}: ${cards.map(escaped).join(', ')}`)
    .join('; ');
}

/** A name with a colon after it starts a category. A backslash makes the next mark part of a name. */
export function parseDeckLine(line: string): Record<string, string[]> {
  const columns: { text: string }[][] = [];
  for (const [, name = '', colon] of line.matchAll(/((?:\\.|[^,;:\n])+)(:?)/g)) {
    const text = tidyName(name.replace(/\\(.)/g, '$1'));
    if (text && colon) columns.push([]);
    if (text) columns.at(-1)?.push({ text });
  }
  return deckOf(columns);
}
