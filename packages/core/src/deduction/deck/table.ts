import { quote } from '../../match/errors.js';
import { deckOf, DECK_LIMITS, type DeckCell } from './columns.js';
import { DeckError } from './deck-error.js';
import { parseDeckLine } from './deck-line.js';
import { rowsOf, type Row } from './rows.js';

const NUMBERING = /^(#|n[or°º]?\.?|num(ber|ero)?|número|id|row|index)?$/i;

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;

/** A title has one cell, or is a sentence above rows that are not, or is short and set apart. */
function isTitle(row: Row, next?: Row): boolean {
  if (widthOf(row) < 2) return true;
  if (!next || widthOf(next) < 2) return false;
  return (row.spaced && !next.spaced) || (next.line > row.line + 1 && widthOf(row) < widthOf(next));
}

function columnsOf(heading: Row, body: readonly Row[]): DeckCell[][] {
  const width = body.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    heading.cells.length,
  );
  const columns: DeckCell[][] = [];
  for (let column = 0; column < width; column++) {
    const text = heading.cells[column] ?? '';
    const cards = body.flatMap(({ cells, line }) =>
      cells[column] ? { text: cells[column] as string, line } : [],
    );
    const first = parseInt(cards[0]?.text ?? '');
    const numbered = first <= 1 && cards.every((card, index) => card.text === `${first + index}`);
    if (cards.length ? numbered && NUMBERING.test(text) : !text) continue;
    if (!text) {
      const [card] = cards as [DeckCell];
      const cause = `${quote(card.text)} has no heading above it on line ${heading.line}`;
      throw new DeckError('no-heading', cause, { ...card, expected: heading.line });
    }
    columns.push([{ text, line: heading.line }, ...cards]);
  }
  return columns;
}

/** A table with a column for each category, or else lines such as `Who: Ann, Bob`. */
export function parseDeckTable(text: string): Record<string, string[]> {
  const expected = DECK_LIMITS.text;
  if (text.length > expected)
    throw new DeckError('too-long', `A deck has at most ${expected} characters`, { expected });
  const lists = text.match(/(^|;)[^\t,;:\n"]+:[^\t,;:\n]*[^\s,;:][^\t,;:\n]*,/gm) ?? [];
  const lines = text.split(/[\r\n]+/).filter((line) => /[,;\t]/.test(line));
  if (lists.length > 1 && lists.length >= lines.length) return parseDeckLine(lines.join('\n'));

  const rows = rowsOf(text);
  const top = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]));
  const heading = rows[top];
  if (!heading) return deckOf([]);
  // A sheet laid out for printing repeats its headings.
  const body = rows.slice(top + 1).filter(({ cells }) => `${cells}` !== `${heading.cells}`);
  return deckOf(columnsOf(heading, body));
}
