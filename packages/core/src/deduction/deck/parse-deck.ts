import { DeckError } from './deck-error.js';
import { decodeTable } from './decode.js';
import { parseDeckTable } from './table.js';

/**
 * The categories of a table with one column for each: pasted cells, or the text or bytes of a CSV
 * or TSV file. Throws a `DeckError` that names the fault.
 */
export function parseDeck(table: string | Uint8Array | ArrayBuffer): Record<string, string[]> {
  if (typeof table === 'string') return parseDeckTable(table);
  if (!table?.byteLength && table?.byteLength !== 0)
    throw new DeckError('not-text', 'A deck is read from a string, or from the bytes of a file');
  return parseDeckTable(decodeTable(new Uint8Array(table)));
}
