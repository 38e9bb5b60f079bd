import { quote } from '../../engine/errors.js';
import { pictureIn, withPicture } from './card-picture.js';
import type { DeckCell } from './columns.js';
import { DeckError } from './deck-error.js';
import { isApart, widthOf, type Row } from './rows.js';
import { areUsualHeadings, looksLikeHeadings } from './signs.js';

/** A category's name, and then its cards. */
type Category = DeckCell[];

function cellsByColumn(rows: readonly Row[]): Map<number, DeckCell[]> {
  const columns = new Map<number, DeckCell[]>();
  for (const { cells, line } of rows) {
    cells.forEach((text, column) => {
      if (text && !columns.has(column)) columns.set(column, []);
      if (text) columns.get(column)?.push({ text, line });
    });
  }
  return new Map([...columns].sort(([one], [other]) => one - other));
}

/** The columns, counted from 1, that count the rows under no heading or under `#`. */
export function rowNumberColumns([heading, ...body]: readonly Row[]): number[] {
  return [...cellsByColumn(body)].flatMap(([column, cells]) => {
    const first = parseInt(cells[0]?.text ?? '');
    const counts = first <= 1 && cells.every(({ text }, index) => text === `${first + index}`);
    return counts && /^#?$/.test(heading?.cells[column] ?? '') ? column + 1 : [];
  });
}

/** A sheet laid out for printing repeats its headings. */
function bodyOf([heading, ...body]: readonly Row[]): Row[] {
  const headings = heading?.cells.join('\n');
  return body.filter(({ cells }) => cells.join('\n') !== headings);
}

/** Refuses what follows the last blank row, if it is a second table or a sentence. */
function refuseStrays(rows: readonly Row[]): void {
  const gaps = rows.filter((row, index) => index && isApart(row, rows[index - 1] as Row));
  const stray = gaps.at(-1);
  if (!stray || gaps.length === rows.length - 1 || stray === rows[1]) return;
  const below = rows.slice(rows.indexOf(stray) + 1);
  const text = stray.cells.find(Boolean) ?? '';
  const isNote =
    [stray, ...below].every((row) => widthOf(row) === 1) &&
    (text.includes(':') || text.split(' ').length > 3);
  const isRepeat = `${stray.cells}` === `${rows[0]?.cells}`;
  if (!isNote && (isRepeat || !looksLikeHeadings(stray, below))) return;
  const cause = `${quote(text)} does not look like a card: keep to one table, with no notes under it`;
  throw new DeckError('stray', cause, { text, line: stray.line });
}

function noHeading(card: DeckCell, { line }: Row): DeckError {
  const cause = `${quote(card.text)} has no heading above it on line ${line}`;
  return new DeckError('no-heading', cause, { ...card, expected: line });
}

/** In a column with no heading, a cell such as `[cat]` is the picture of the card on its left. */
function withPictures(row: Row, heading: Row): Row {
  const pictureAt = (column: number): string | undefined =>
    !heading.cells[column] && heading.cells[column - 1] && row.cells[column - 1]
      ? pictureIn(row.cells[column])
      : undefined;
  const cells = row.cells.map((cell, column) =>
    pictureAt(column) ? '' : withPicture(cell, pictureAt(column + 1)),
  );
  return { ...row, cells };
}

function byColumns(rows: readonly Row[]): Category[] {
  const [heading] = rows as [Row];
  refuseStrays(rows);
  const body = bodyOf(rows).map((row) => withPictures(row, heading));
  return [...cellsByColumn([heading, ...body])].map(([column, cells]) => {
    if (!heading.cells[column]) throw noHeading(cells[0] as DeckCell, heading);
    return cells;
  });
}

function byRows(rows: readonly Row[]): Category[] {
  return rows.map(({ cells, line }) => cells.filter(Boolean).map((text) => ({ text, line })));
}

const distinct = (cells: readonly DeckCell[]): number =>
  new Set(cells.map(({ text }) => text.toLowerCase())).size;

/** Whether one of two columns says a few names over and over, as no column of cards can. */
export function repeatsCategories(rows: readonly Row[]): boolean {
  const columns = [...cellsByColumn(bodyOf(rows)).values()];
  const repeats = (cells: DeckCell[]): boolean =>
    distinct(cells) > 1 && distinct(cells) * 2 <= cells.length + 1 && cells.length > 3;
  return columns.length === 2 && columns.some(repeats) && !areUsualHeadings((rows[0] as Row).cells);
}

/** Whether the first of two columns is blank under each of its cells, as merged cells leave it. */
export function groupsCards(rows: readonly Row[]): boolean {
  const body = bodyOf(rows);
  const widths = body.map(widthOf).join('');
  const [, cards, third] = cellsByColumn(body).values();
  return !third && cards?.length === body.length && /^(21+){2,}$/.test(widths);
}

/** Each row is a category and a card, in either order. A blank category is the one above. */
function byPairs(rows: readonly Row[]): Category[] {
  const [heading] = rows as [Row];
  const columns = [...cellsByColumn(bodyOf(rows))];
  const extra = columns[2]?.[1][0];
  if (extra) {
    const cause = `${quote(extra.text)} is in a third column, but pairs take two`;
    throw new DeckError('stray', cause, extra);
  }
  const [names, cards] = columns.sort(([, one], [, other]) => distinct(one) - distinct(other));
  if (!names || !cards) return [];
  // With no headings, the first row is a pair too.
  const first = heading.cells[names[0]]?.toLowerCase();
  const isPair = names[1].some(({ text }) => text.toLowerCase() === first);
  const categories = new Map<string, Category>();
  let category: Category | undefined;
  for (const { cells, line } of [...(isPair ? [heading] : []), ...bodyOf(rows)]) {
    const [name, text] = [cells[names[0]], cells[cards[0]]];
    if (name) {
      category = categories.get(name.toLowerCase()) ?? [{ text: name, line }];
      categories.set(name.toLowerCase(), category);
    }
    if (!text) continue;
    if (!category) throw noHeading({ text, line }, heading);
    category.push({ text, line });
  }
  return [...categories.values()];
}

/** Each takes the heading row and those under it. */
export const READERS = { columns: byColumns, rows: byRows, pairs: byPairs };
