import { isEntry } from './entries.js';
import type { Keyword } from './keywords.js';
import type { Lexicon, Term } from './lexicon.js';
import { cutAt } from './list-items.js';
import { NotationError } from './notation-error.js';
import { isWord, keyOf, tokensOf, type Line } from './tokens.js';

/** What a column's heading may be, without letter case or punctuation. */
const HEADINGS = {
  asker: /^(asker|player|guesser|suggester|who (asked|suggested)|(asked|suggested|guessed) by)$/,
  passers: /^(pass|passes|passed|passed by|who passed)$/,
  shower:
    /^(shower|showed|answer|who (showed|answered)|(shown|showed|answered|disproved|refuted) by)$/,
  shown: /^(card|card (shown|seen)|shown card|shown|seen)$/,
  cards: /^(cards|suggestion|who|what|where|person|character|place)$/,
  remark: /^(|turn|round|no|number|notes?|comments?)$/,
};

type Column = keyof typeof HEADINGS;

interface Sheet {
  separator: string;
  columns: (Column | undefined)[];
}

const SEPARATORS = ['\t', ';', '|', ','];

function cellsOf({ typed }: Line, separator: string): string[] {
  const marks = tokensOf(typed).filter(({ kind, text }) => kind === 'mark' && text === separator);
  return cutAt(typed, marks);
}

const wordsOf = (cell: string): string => keyOf(tokensOf(cell.replaceAll('"', '')).filter(isWord));

function columnOf(cell: string, categories: readonly string[]): Column | undefined {
  const words = wordsOf(cell);
  const singular = (word: string): string => word.replace(/s$/, '');
  const column = (Object.keys(HEADINGS) as Column[]).find((each) => HEADINGS[each].test(words));
  const isCategory = categories.some((name) => singular(wordsOf(name)) === singular(words));
  return words && isCategory && column !== 'asker' && column !== 'shower' ? 'cards' : column;
}

/** The sheet that this line heads, if it is a heading row. */
function sheetOf(line: Line, categories: readonly string[]): Sheet | undefined {
  const separator = SEPARATORS.find((each) => line.typed.includes(each));
  if (!separator) return undefined;
  const cells = cellsOf(line, separator);
  const columns = cells.map((cell) => columnOf(cell, categories));
  if (!columns.includes('asker') || !columns.includes('cards')) return undefined;
  const text = cells[columns.indexOf(undefined)];
  if (text) throw new NotationError('unreadable', line.number, { text });
  if (!columns.includes('shower')) throw new NotationError('no-answer', line.number);
  return { separator, columns };
}

/** A row as the sentence that it stands for, or `undefined` if the line is no row. */
function rowTerms(line: Line, { separator, columns }: Sheet, lexicon: Lexicon): Term[] | undefined {
  const cells = cellsOf(line, separator);
  const { number } = line;
  const cellsIn = (column: Column): string[] => cells.filter((_, at) => columns[at] === column);
  const termsOf = (text: string): Term[] => lexicon.terms({ text, tokens: tokensOf(text), number });
  const termsIn = (column: Column): Term[] =>
    cellsIn(column).flatMap((cell) => {
      const terms = termsOf(cell);
      // A spreadsheet quotes a cell that holds a list.
      const isList = terms.length === 1 && !terms[0]?.card && !terms[0]?.player;
      return isList ? termsOf(cell.replaceAll('"', '')) : terms;
    });
  const word = (keyword: Keyword): Term => ({ text: '', line: number, keyword });

  const [asker, ...others] = termsIn('asker');
  if (cells.length < 3 || !asker || others.length) return undefined;
  const extra = cells.slice(columns.length).find(Boolean);
  if (extra && columns.at(-1) !== 'remark') {
    throw new NotationError('unreadable', number, { text: extra });
  }
  const passers = termsIn('passers').filter(({ keyword, player }) => player || !keyword);
  const shower = cellsIn('shower').includes('-') ? [word('nobody')] : termsIn('shower');
  if (!shower.length) throw new NotationError('no-answer', number);
  const shown = termsIn('shown').filter(({ keyword, card }) => card || !keyword);
  return [
    ...[asker, word('suggest'), ...termsIn('cards')],
    ...(passers.length ? [...passers, word('pass')] : []),
    ...(shown.length ? [...shower, word('show'), word('aCard'), ...shown] : shower),
  ];
}

/** The terms of each line. Below a heading row, a row of cells is a suggestion. */
export function termsOfLines(
  lines: readonly Line[],
  categories: readonly string[],
  lexicon: Lexicon,
): Term[][] {
  let sheet: Sheet | undefined;
  return lines.flatMap((line) => {
    const terms = lexicon.terms(line);
    const headed = isEntry(terms) ? undefined : sheetOf(line, categories);
    sheet = headed ?? sheet;
    return headed ? [] : [(sheet && rowTerms(line, sheet, lexicon)) ?? terms];
  });
}
