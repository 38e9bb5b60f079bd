import { isWord, tokensOf, type Token } from './tokens.js';

type Test = (token: Token, text: string) => boolean;

const around = ({ start, end }: Token, text: string): string =>
  `${text[start - 1] ?? ' '}${text[end] ?? ' '}`;
const isComma: Test = ({ kind, key }) => kind === 'mark' && key === ',';
const isInNumber: Test = (token, text) => token.text === ',' && /^\d\d$/.test(around(token, text));
const isSpaced =
  (signs: string): Test =>
  (token, text) =>
    token.kind === 'mark' && signs.includes(token.key) && /^\s\s$/.test(around(token, text));

const isAnd: Test = ({ kind, key }) => kind === 'word' && key === 'and';
const isJoiningSign = isSpaced('/&+');

/** A list is cut at the first of these that it has, so the later ones can be part of a name. */
const SEPARATORS: readonly Test[] = [
  isComma,
  ({ kind, key }) => kind === 'mark' && key === '|',
  isSpaced('/'),
  isAnd,
  isJoiningSign,
  // "Ann/Bob" is two names, where "3/4" and "R&D" are one each.
  ({ kind, key, start, end }, text) =>
    kind === 'mark' &&
    '/&+'.includes(key) &&
    /[\p{L})"]{2} ?$/u.test(text.slice(Math.max(start - 3, 0), start)) &&
    /^ ?[\p{L}"]{2}/u.test(text.slice(end, end + 3)),
];

function outsideBrackets(text: string): Token[] {
  let inside = false;
  return tokensOf(text).filter((token) => {
    const mark = token.kind === 'mark' && token.key;
    inside = mark === '(' || (inside && mark !== ')');
    return !inside;
  });
}

const firstIn = (text: string, test: Test): Token[] =>
  outsideBrackets(text)
    .filter((token) => test(token, text))
    .slice(0, 1);

/** The text between the tokens, empty pieces included. */
export function cutAt(text: string, tokens: readonly Token[]): string[] {
  return [...tokens, undefined].map((token, index) =>
    text.slice(tokens[index - 1]?.end, token?.start).trim(),
  );
}

function separatorsIn(text: string): Token[] {
  const tokens = outsideBrackets(text);
  const test = SEPARATORS.find((each) => tokens.some((token) => each(token, text)));
  const found = tokens.filter((token) => test?.(token, text));
  // In "1,000, 2,000", only the comma with a space separates.
  const isSpacedList = found.some((token) => token.text !== ',' || text[token.end] === ' ');
  return isSpacedList ? found.filter((token) => !isInNumber(token, text)) : found;
}

/** Each item of a list, as typed. An "and" separates the last two. */
export function itemsOf(list: string): string[] {
  const isFilled = (item: string): boolean => /[^\s.…|]/.test(item);
  const items = cutAt(list, separatorsIn(list)).filter(isFilled);
  const last = items.pop() ?? '';
  return [...items, ...cutAt(last, firstIn(last, isAnd))].filter(isFilled);
}

/** The two names that the last item may be, as in "Ann, Bob & Cat". */
export function halvesOfLast(list: string, items: readonly string[]): string[] | undefined {
  const last = items.at(-1) ?? '';
  const [sign] = firstIn(last, isJoiningSign);
  // After an "and", or beside "Mum & Dad", the sign is part of a name.
  const isName =
    !sign ||
    /\sand\s+$/i.test(list.slice(0, list.lastIndexOf(last)).slice(-10)) ||
    items.slice(0, -1).some((item) => item.includes(` ${sign.text} `));
  if (isName) return undefined;
  const halves = cutAt(last, [sign]);
  return halves.every((half) => tokensOf(half).some(isWord)) ? halves : undefined;
}
