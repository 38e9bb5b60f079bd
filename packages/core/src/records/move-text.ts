import type { AnyMove } from '../engine/game.js';

/** Words that a writer may add to a name or a move, and that no name depends on. */
const FILLERS = new Set(
  `the a an in into on onto to with and of from miss mr mrs dr rev reverend prof professor col
  colonel mayor solicitor`.split(/\s+/),
);

/** A column's letter and a row's number, both counted from the top left: `f12`. */
export function squareName({ x, y }: { x: number; y: number }): string {
  return String.fromCharCode(97 + x) + (y + 1);
}

/** A name or a move as words to compare. A number belongs to the word before it. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/(\p{L})\s+(?=\d)/gu, '$1');
  return (plain.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLERS.has(word));
}

/** A move as a writer reads and types it, such as `suggest plum rope` or `investigate card 2 motive`. */
export function moveText(
  { type, ...fields }: AnyMove,
  placeNames: Readonly<Record<string, string>> = {},
): string {
  const parts = Object.entries(fields as Record<string, unknown>).flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value ? name : [];
    if (typeof value === 'number')
      return placeNames[name] ? `${placeNames[name]} ${value + 1}` : `${name} ${value}`;
    if (value === null) return 'none';
    return typeof value === 'object' ? squareName(value as { x: number; y: number }) : `${value}`;
  });
  return [type.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`), ...parts].join(' ');
}

/** The items that a text names: the one with just those words, or else all that have them. */
export function namedBy<Item>(
  written: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item[] {
  const words = wordsOf(written);
  if (!words.length) return [];
  const having = items.flatMap((item) => {
    const own = wordsOf(textOf(item));
    return words.every((word) => own.includes(word))
      ? { item, isExact: own.every((word) => words.includes(word)) }
      : [];
  });
  const exact = having.filter(({ isExact }) => isExact);
  return (exact.length ? exact : having).map(({ item }) => item);
}
