import { tidyName } from './columns.js';
import { DeckError } from './deck-error.js';

export interface Row {
  /** Where it starts, counted from 1. */
  line: number;
  cells: string[];
  /** Whether a space follows each separator, as in a sentence. */
  spaced: boolean;
}

/** In order of preference, as names hold commas more often than they hold the others. */
const SEPARATORS = ['\t', ';', ',', '|'];

function split(text: string, separator: string): Row[] {
  const cell = new RegExp(` *"((?:[^"]|"")*)" *(?=[${separator}\n])|[^${separator}\n]*`, 'y');
  const rows: Row[] = [];
  let row: Row | undefined;
  for (let line = 1; cell.lastIndex < text.length;) {
    const [typed, inner] = cell.exec(text) as RegExpExecArray;
    if (!row) rows.push((row = { line, cells: [], spaced: true }));
    else row.spaced &&= typed.startsWith(' ');
    row.cells.push(tidyName(inner?.replaceAll('""', '"') ?? typed));
    line += typed.split('\n').length - 1;
    if (text[cell.lastIndex++] === '\n') [row, line] = [undefined, line + 1];
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The rows that hold something, cut at whichever separator cuts the most of them. */
export function rowsOf(source: string): Row[] {
  // Excel may name the separator on a line of its own.
  const [declaration = '', declared] = /^\ufeff?"?sep=([\t;,|])"?/i.exec(source) ?? [];
  const text = `${source.slice(declaration.length).replace(/\r\n?/g, '\n')}\n`.replace(
    '\ufeff',
    '',
  );
  const cut = (rows: Row[]): number => rows.filter(({ cells }) => cells.length > 1).length;
  const rows = (declared ? [declared] : SEPARATORS)
    .map((separator) => split(text, separator))
    // A title or a name may hold a comma, so a comma must win clearly.
    .reduce((best, each, index) => (cut(each) > cut(best) * (index > 1 ? 1.5 : 1) ? each : best));
  const open = rows.find(({ cells }) => cells.some((each) => /^"[^"]*$/.test(each)));
  if (open)
    throw new DeckError('open-quote', 'A quotation mark is not closed', { line: open.line });
  return rows;
}
