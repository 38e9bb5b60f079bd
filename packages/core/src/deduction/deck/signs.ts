import { filledCells, isApart, widthOf, type Row } from './rows.js';

// Signs that a table is not laid out plainly, with headings on top and a column for each category.

/** By language, as a row of a vocabulary list holds one word of each. */
const USUAL_HEADINGS = [
  /^((with )?what|who|where|when|how|why|suspect|weapon|room|place|thing|person|people|character)s?[?:]?$/i,
  /^¿?((con )?qu[eé]|qui[eé]n|d[oó]nde|sospechoso|arma|habitaci[oó]n|lugar|objeto)(e?s)?[?:]?$/i,
];

const isCapital = (cell = ''): boolean => /^[¿¡]?\p{Lu}/u.test(cell);
const isSmall = (cell = ''): boolean => /^[¿¡]?\p{Ll}/u.test(cell);
const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
export const hasDigit = (cell: string): boolean => /\d/.test(cell);

const isUsualHeading = (cell: string): boolean => USUAL_HEADINGS.some((usual) => usual.test(cell));

export function areUsualHeadings(cells: readonly string[]): boolean {
  return USUAL_HEADINGS.some((usual) => cells.filter((cell) => usual.test(cell)).length > 1);
}

/** Whether a row is all capitalised, above two columns or more that are not. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  if (below.length < 2 || !filledCells(row).every(isCapital)) return false;
  const small = new Map<number, boolean>();
  for (const { cells } of below)
    cells.forEach((cell, column) => {
      if (cell) small.set(column, isSmall(cell) && small.get(column) !== false);
    });
  return [...small.values()].filter(Boolean).length > 1;
}

export function looksLikeHeadings(row: Row, below: readonly Row[]): boolean {
  return areUsualHeadings(row.cells) || standsOut(row, below);
}

/** `Year 7` is such a cell, but not beside `Year 8`. */
function hasLoneNumber({ cells }: Row): boolean {
  const stems = cells.filter(hasDigit).map((cell) => cell.replace(/\d+/g, ''));
  return stems.length > 0 && new Set(stems).size === stems.length;
}

const isSentence = (row: Row, next: Row): boolean => row.spaced && !next.spaced;

/** A row that cannot be the headings: one cell, a label, or narrow and set off from the next. */
export function isTitle(row: Row, next?: Row): boolean {
  const [first, second, third] = filledCells(row);
  if (!second) return true;
  if (!next || widthOf(next) < 2) return false;
  const isLabel = first?.endsWith(':') && !second.endsWith(':') && !third;
  const isNarrow = widthOf(row) < filledCells(next).filter((cell) => !isNumber(cell)).length;
  return isLabel || (isNarrow && (isApart(next, row) || isSentence(row, next)));
}

/** How many signs say that the first rows are a title, and that `next` holds the headings. */
export function signsOfTitle(title: readonly Row[], [next, ...below]: readonly Row[]): number {
  const [top, above] = [title[0] as Row, title.at(-1) as Row];
  if (!next || below.length < 2 || widthOf(next) < 2 || areUsualHeadings(top.cells)) return 0;
  const cells = filledCells(next);
  const isCards = cells.some(isNumber) || (cells.some(isSmall) && !top.cells.some(isSmall));
  if (isCards) return 0;
  const signs = [
    areUsualHeadings(cells),
    standsOut(next, below),
    hasLoneNumber(top) && !cells.some(hasDigit),
    isSentence(top, next),
    isApart(next, above) && !isApart(below[0] as Row, next),
  ];
  return signs.filter(Boolean).length;
}

/** Whether usual headings run down the side of a table, and not along its top. */
export function hasHeadingsAtSide(rows: readonly Row[]): boolean {
  const side = rows.map((row) => filledCells(row)[0] ?? '');
  const [top] = rows as [Row];
  return isUsualHeading(side[0] ?? '') && areUsualHeadings(side) && !areUsualHeadings(top.cells);
}

/** Whether each row is a capitalised name and then cards of one letter case, as no column is. */
export function hasCaseByRow(rows: readonly Row[]): boolean {
  const cases = rows.map((row) => {
    const [heading, ...cards] = filledCells(row);
    if (!isCapital(heading) || cards.length < 2) return undefined;
    return cards.every(isSmall) ? 'small' : cards.every(isCapital) ? 'capital' : undefined;
  });
  const [top, ...rest] = cases;
  return cases.every(Boolean) && (top === 'small' || new Set(rest).size > 1);
}
