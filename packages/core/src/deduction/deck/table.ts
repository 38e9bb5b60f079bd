import { quote } from '../../engine/errors.js';
import { deckOf, DECK_LIMITS, type DeckCell } from './columns.js';
import { DeckError } from './deck-error.js';
import { parseDeckLine } from './deck-line.js';
import { rowsOf, type Row } from './rows.js';

const NUMBERING = /^(#|n[or°º]?\.?|num(ber|ero)?|número|id|row|index)?$/i;

/** Headings so usual that they tell a row of headings from a title, or from a row of cards. */
const USUAL =
  /^((with )?what|who|where|when|how|why|suspect|weapon|room|place|thing|person|people|character|(con )?qu[eé]|qui[eé]n|d[oó]nde|sospechoso|arma|habitaci[oó]n|lugar|objeto)(e?s)?[?:]?$/i;

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;
const areHeadings = (cells: readonly string[] = []): boolean =>
  cells.filter((cell) => USUAL.test(cell)).length > 1;
const isApart = (row: Row, above: Row): boolean => row.line > above.line + 1;

/** A title has one cell, or is a sentence above rows that are not, or is short and set apart. */
function isTitle(row: Row, next?: Row): boolean {
  if (widthOf(row) < 2) return true;
  if (!next || widthOf(next) < 2) return false;
  const isLabel = row.cells[0]?.endsWith(':') && !row.cells[1]?.endsWith(':');
  return (
    isLabel || (row.spaced && !next.spaced) || (isApart(next, row) && widthOf(row) < widthOf(next))
  );
}

/** Refuses rows that may not be cards: a second row of headings, or a sentence under a blank row. */
function refuseStrays(heading: Row, body: readonly Row[]): void {
  const gaps = body.filter((row, index) => isApart(row, body[index - 1] ?? heading));
  const last = body.at(-1);
  const isNote =
    last &&
    gaps.at(-1) === last &&
    gaps.length < body.length &&
    widthOf(last) === 1 &&
    / .* .* |:/.test(last.cells.join(''));
  const stray = body.find(({ cells }) => areHeadings(cells)) ?? (isNote ? last : undefined);
  if (!stray) return;
  const text = stray.cells.find(Boolean);
  const cause = `${quote(text)} does not look like a card: keep to one table, with no notes under it`;
  throw new DeckError('stray', cause, { text, line: stray.line });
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

  // A Markdown table's rules and fences hold no name.
  const rows = rowsOf(text).filter(({ cells }) => /[^-`~:|= ]/.test(cells.join('')));
  const wide = rows.filter((row) => widthOf(row) > 1);
  if (
    !wide.some(({ cells }) => areHeadings(cells)) &&
    areHeadings(wide.map(({ cells }) => cells[0] ?? ''))
  )
    return deckOf(
      wide.map(({ cells, line }) => cells.filter(Boolean).map((cell) => ({ text: cell, line }))),
    );
  const first = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]));
  const [top, next] = rows.slice(first < 0 ? rows.length : first);
  const heading = areHeadings(next?.cells) && !areHeadings(top?.cells) ? next : top;
  if (!heading) return deckOf([]);
  // A sheet laid out for printing repeats its headings.
  const body = rows
    .slice(rows.indexOf(heading) + 1)
    .filter(({ cells }) => `${cells}` !== `${heading.cells}`);
  refuseStrays(heading, body);
  return deckOf(columnsOf(heading, body));
}
