import { DECK_LIMITS } from './columns.js';
import { DeckError } from './deck-error.js';
import { listsIn, parseDeckLine } from './deck-line.js';
import { decodeTable } from './decode.js';
import { rowsOf } from './rows.js';
import { checkOptions, deckOfTable, shapeOf, type DeckOptions, type DeckTable } from './shape.js';

function textOf(table: string | Uint8Array | ArrayBuffer): string {
  if (typeof table === 'string') return table;
  if (!table?.byteLength && table?.byteLength !== 0)
    throw new DeckError('not-text', 'A deck is read from a string, or from the bytes of a file');
  return decodeTable(new Uint8Array(table));
}

/** `undefined` where the text is lists, such as `Who: Ann, Bob`, and no layout is asked for. */
export function readTable(text: string, options: DeckOptions): DeckTable | undefined {
  checkOptions(options);
  const expected = DECK_LIMITS.text;
  if (text.length > expected)
    throw new DeckError('too-long', `A deck has at most ${expected} characters`, { expected });
  return !options.layout && listsIn(text) ? undefined : shapeOf(rowsOf(text), options);
}

/**
 * The categories of a table with one column for each: pasted cells, or the text or bytes of a CSV
 * or TSV file. Throws a `DeckError` that names the fault, or the option that would settle a doubt.
 */
export function parseDeck(
  table: string | Uint8Array | ArrayBuffer,
  options?: DeckOptions,
): Record<string, string[]> {
  const text = textOf(table);
  const read = readTable(text, options ?? {});
  return read ? deckOfTable(read) : parseDeckLine(listsIn(text) as string);
}
