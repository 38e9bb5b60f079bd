import { tidyName } from './columns.js';
import { DeckError } from './deck-error.js';

export interface Row {
  /** Where it starts, counted from 1. */
  line: number;
  lastLine: number;
  cells: string[];
  /** Whether a space follows each separator, as in a sentence. */
  spaced: boolean;
  /** The cells that hold a quotation mark but are not properly quoted. */
  misquoted: string[];
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
export const widthOf = (row: Row): number => filledCells(row).length;

/** Whether a blank row lies between the two. */
export const isApart = (row: Row, above: Row): boolean => row.line > above.lastLine + 1;

/** In order of preference, as names hold commas more often than they hold the others. */
const SEPARATORS = ['\t', ';', ',', '|'];

/** A Markdown table's rule or fence. Outside such a table, `-` or `===` is a card. */
function isRule(cells: readonly string[], separator: string): boolean {
  const rule =
    separator === '|' ? /^[-:= ]*$|^(```|~~~)\w*$/ : /^$|^:?(---|====)[-:=| ]*$|^(```|~~~)\w*$/;
  return cells.every((cell) => rule.test(cell));
}

function split(text: string, separator: string): Row[] {
  const cell = new RegExp(` *"((?:[^"]|"")*)" *(?=[${separator}\n])|[^${separator}\n]*`, 'y');
  const rows: Row[] = [];
  let row: Row | undefined;
  for (let line = 1; cell.lastIndex < text.length;) {
    const [typed, inner] = cell.exec(text) as RegExpExecArray;
    if (!row) rows.push((row = { line, lastLine: line, cells: [], spaced: true, misquoted: [] }));
    else row.spaced &&= typed.startsWith(' ');
    if (inner === undefined && typed.includes('"')) row.misquoted.push(typed.trim());
    row.cells.push(tidyName(inner?.replaceAll('""', '"') ?? typed));
    row.lastLine = line += typed.split('\n').length - 1;
    if (text[cell.lastIndex++] === '\n') [row, line] = [undefined, line + 1];
  }
  return rows.filter(({ cells }) => cells.some(Boolean) && !isRule(cells, separator));
}

/** The rows that hold something, cut at whichever separator cuts the most of them. */
export function rowsOf(source: string): Row[] {
  // Excel may name the separator on a line of its own.
  const [declaration = '', declared] = /^\ufeff?"?sep=([\t;,|])"?/i.exec(source) ?? [];
  const text = `${source.slice(declaration.length).replace(/\r\n?/g, '\n')}\n`.replace(
    '\ufeff',
    '',
  );
  // A separator that cuts through quoted cells is less likely to be the one.
  const cut = (rows: Row[]): number =>
    rows.reduce((sum, row) => sum + (row.cells.length < 2 ? 0 : row.misquoted.length ? 0.5 : 1), 0);
  const rows = (declared ? [declared] : SEPARATORS)
    .map((separator) => split(text, separator))
    // A title or a name may hold a comma, so a comma must win clearly.
    .reduce((best, each, index) => (cut(each) > cut(best) * (index > 1 ? 1.5 : 1) ? each : best));
  const open = rows.find(({ misquoted }) => misquoted.some((each) => /^"[^"]*$/.test(each)));
  if (open)
    throw new DeckError('open-quote', 'A quotation mark is not closed', { line: open.line });
  return rows;
}
