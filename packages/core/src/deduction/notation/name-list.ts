import { KEYWORDS } from './keywords.js';
import { halvesOfLast, itemsOf } from './list-items.js';
import { NotationError } from './notation-error.js';
import type { Labelled } from './outline.js';
import type { Named } from './spellings.js';
import { isWord, keyOf, tokensOf, trimMarks, type Line, type Token } from './tokens.js';

export interface Seat extends Named {
  cards?: number;
  isReader: boolean;
}

const EMPHASIS = /^(\*{1,3}|_{1,3}|[`'])([^*_`]+)\1$/;

export function nameOf(item: string): Named {
  const [first, ...others] = tokensOf(item);
  if (first?.kind === 'quoted' && !others.length) return { name: first.text, quoted: true };
  return { name: item.trim().replace(EMPHASIS, '$2').replace(/\s+/g, ' ') };
}

/** Whether the entries speak of each half without the other. */
function usedApart(whole: string, halves: readonly string[], entries: readonly Line[]): boolean {
  const keyIn = (text: string): string => ` ${keyOf(trimMarks(tokensOf(text)))} `;
  const said = entries.map(({ text }) => keyIn(text).replaceAll(keyIn(whole), ' ')).join('');
  return halves.every((half) => said.includes(keyIn(half)));
}

/** The items of a list of new names. Throws where quotes are needed to read it. */
function newNamesIn({ list, number }: Labelled, entries: readonly Line[]): string[] {
  const items = itemsOf(list);
  const bare = items.find((item) => !tokensOf(item).some(isWord));
  if (bare) throw new NotationError('needs-quotes', number, { text: bare });
  const typed = items.at(-1);
  if (!typed) return [];
  // A full stop ends the sentence, unless names have them too: "U.S.A." or "Jr., Sr."
  const isNamePart =
    /\.\p{L}\.$/u.test(typed) || items.slice(0, -1).some((each) => /\.$/.test(each));
  const last = isNamePart ? typed : typed.replace(/(?<![\s.…。])[\s.…。]+$/, '');
  const halves = halvesOfLast(list, [...items.slice(0, -1), last]);
  if (halves && !/[)"]$/.test(halves[0] as string) && !usedApart(last, halves, entries)) {
    throw new NotationError('one-name-or-two', number, { text: last });
  }
  return [...items.slice(0, -1), ...(halves ?? [last])];
}

export function cardsOf(line: Labelled, entries: readonly Line[]): Named[] {
  return newNamesIn(line, entries).map(nameOf);
}

const isNumber = (token?: Token): boolean => token?.kind === 'word' && /^\d+$/.test(token.key);
const isMe = ({ kind, key }: Token): boolean => kind === 'word' && KEYWORDS.get(key) === 'me';

const SIZE_IN_CARDS = /(?:\s?[-=]\s?|\s)\d+ cards?$/i;
const BARE_SIZE = /(?:(?<=[\p{L}"]{2})[-=]|\s[-=]\s?|\s)(?:0|[1-9]\d?)$/u;

/** `Ann`, `Ann (6)`, `Ann (me, 6 cards)`, `Ann: 6` or `Ann 6 cards`. */
function seatOf(item: string, mayEndInSize: boolean): Seat {
  const tokens = tokensOf(item);
  const end =
    tokens.slice(1).find(({ kind, key }) => kind === 'mark' && '(:'.includes(key))?.start ??
    SIZE_IN_CARDS.exec(item)?.index ??
    (mayEndInSize ? BARE_SIZE.exec(item)?.index : undefined);
  const name = item.slice(0, end || undefined);
  const remarks = tokensOf(item.slice(name.length));
  const size = remarks.find(isNumber);
  const [word, ...others] = tokensOf(name);
  return {
    ...nameOf(name),
    cards: size && Number(size.key),
    isReader: remarks.some(isMe) || (!!word && !others.length && isMe(word)),
  };
}

/** "Ann Bob Cat" or "Ann > Bob > Cat". */
function namesBetweenSpaces(list: string): string[] {
  const words = list.match(/"(?:[^"\\]|\\.)+"|\S+/g) ?? [];
  const names = words.filter((word) => tokensOf(word).length);
  return names.length > 1 ? names : tokensOf(list).map(({ start, end }) => list.slice(start, end));
}

export function seatsOf(line: Labelled, dealt: number, entries: readonly Line[]): Seat[] {
  let items = newNamesIn(line, entries);
  const [only = ''] = items;
  if (items.length === 1 && tokensOf(only).every((token) => isWord(token) && !isNumber(token))) {
    items = namesBetweenSpaces(only);
  }
  // "Ann 6, Bob 6, Cat 6" gives sizes, where "Player 1, Player 2" gives names.
  const words = items.map(tokensOf);
  const sized =
    words.reduce((sum, item) => sum + Number(item.at(-1)?.key), 0) === dealt ||
    new Set(words.map(([first]) => first?.key)).size === items.length;
  return items.map((item) => seatOf(item, sized));
}
