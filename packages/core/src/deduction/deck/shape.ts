import { quote, SetupError } from '../../engine/errors.js';
import { deckOf } from './columns.js';
import { DeckError } from './deck-error.js';
import { groupsCards, READERS, repeatsCategories, rowNumberColumns } from './layouts.js';
import { widthOf, type Row } from './rows.js';
import { hasCaseByRow, hasDigit, hasHeadingsAtSide, isTitle, signsOfTitle } from './signs.js';

export const LAYOUTS = ['columns', 'rows', 'pairs'] as const;

/** A table's shape. What is left out is worked out from the table. */
export interface DeckOptions {
  /** The line of the headings, counted from 1. Whatever is above it is skipped. */
  headingRow?: number;
  /** A column for each category, a row for each, or rows that pair a category with a card. */
  layout?: (typeof LAYOUTS)[number];
  /** Columns to leave out, counted from 1. */
  skipColumns?: readonly number[];
}

/** A table, and the shape in which it is read. */
export interface DeckTable extends Required<DeckOptions> {
  rows: Row[];
  /** Why the shape may be another, which only the table's author can settle. */
  doubt?: DeckError;
}

/** How far under a title the headings are looked for. */
const MOST_TITLE_ROWS = 3;

export function checkOptions({ headingRow, layout, skipColumns }: DeckOptions): void {
  const isPlace = (place: number): boolean => Number.isInteger(place) && place > 0;
  if (headingRow !== undefined && !isPlace(headingRow))
    throw new SetupError('headingRow', 'a line number, counted from 1', headingRow);
  if (layout !== undefined && !LAYOUTS.includes(layout))
    throw new SetupError('layout', `one of ${LAYOUTS.join(', ')}`, layout);
  if (skipColumns !== undefined && !(Array.isArray(skipColumns) && skipColumns.every(isPlace)))
    throw new SetupError('skipColumns', 'a list of column numbers, counted from 1', skipColumns);
}

/** The rows from the headings down, less the columns that are skipped. */
function crop(rows: readonly Row[], headingRow: number, skipColumns: readonly number[]): Row[] {
  const skipped = new Set(skipColumns);
  return rows
    .filter(({ line }) => line >= headingRow)
    .map((row) => ({
      ...row,
      cells: row.cells.map((cell, column) => (skipped.has(column + 1) ? '' : cell)),
    }))
    .filter(widthOf);
}

/** One sign of a title raises a doubt. It takes two to skip a row that could be the headings. */
function findHeadings(rows: readonly Row[]): Pick<DeckTable, 'headingRow' | 'doubt'> {
  const first = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]));
  const [top, ...rest] = rows.slice(Math.max(first, 0));
  if (!top) return { headingRow: 1 };
  // More lines of the title may follow: a date, a class, a subtitle.
  const start = rest
    .slice(0, MOST_TITLE_ROWS)
    .findIndex((row) => widthOf(row) > 1 && !row.cells.some(hasDigit));
  const more = top.cells.some(hasDigit) ? Math.max(start, 0) : 0;
  const under = rest.slice(more);
  const signs = signsOfTitle([top, ...rest.slice(0, more)], under);
  if (!signs) return { headingRow: top.line };
  const [text, expected] = [top.cells.find(Boolean), (under[0] as Row).line];
  if (signs > 1) return { headingRow: expected };
  const cause = `${quote(text)} may be a heading, or a title above the headings on line ${expected}: give headingRow`;
  const doubt = new DeckError('unclear-heading', cause, { text, line: top.line, expected });
  return { headingRow: top.line, doubt };
}

function isDeckByColumns(rows: readonly Row[]): boolean {
  try {
    return !!deckOf(READERS.columns(rows));
  } catch (error) {
    if (error instanceof DeckError) return false;
    throw error;
  }
}

/** Another layout is taken only where the columns make no deck. */
function findLayout(rows: readonly Row[]): Pick<DeckTable, 'layout' | 'doubt'> {
  if (repeatsCategories(rows)) return { layout: 'pairs' };
  const isWide = rows.length > 1 && rows.every((row) => widthOf(row) > 2);
  const atSide = isWide && hasHeadingsAtSide(rows);
  if (atSide && !isDeckByColumns(rows)) return { layout: 'rows' };
  if (!atSide && !(isWide && hasCaseByRow(rows)) && !groupsCards(rows))
    return { layout: 'columns' };
  const { cells, line } = rows[1] as Row;
  const text = cells.find(Boolean);
  const cause = `${quote(text)} may be a card, or the name of a category: give layout as "columns" or "${isWide ? 'rows' : 'pairs'}"`;
  return { layout: 'columns', doubt: new DeckError('unclear-layout', cause, { text, line }) };
}

export function shapeOf(rows: Row[], options: DeckOptions): DeckTable {
  const heading = options.headingRow
    ? { headingRow: options.headingRow }
    : findHeadings(crop(rows, 1, options.skipColumns ?? []));
  const { headingRow } = heading;
  const skipColumns = options.skipColumns ?? rowNumberColumns(crop(rows, headingRow, []));
  const { layout, doubt } = options.layout
    ? { layout: options.layout }
    : findLayout(crop(rows, headingRow, skipColumns));
  return { rows, headingRow, layout, skipColumns, doubt: heading.doubt ?? doubt };
}

export function deckOfTable(table: DeckTable): Record<string, string[]> {
  if (table.doubt) throw table.doubt;
  const rows = crop(table.rows, table.headingRow, table.skipColumns);
  return deckOf(rows.length ? READERS[table.layout](rows) : []);
}
