import type { Named } from './lexicon.js';
import { KEYWORDS } from './keywords.js';
import type { Line, Token } from './tokens.js';

export interface Seat extends Named {
  cards?: number;
  isReader: boolean;
}

export function nameOf({ text }: Line, tokens: readonly Token[]): Named {
  const [first] = tokens;
  if (first?.kind === 'quoted' && tokens.length === 1) return { name: first.text, quoted: true };
  return { name: text.slice(first?.start, tokens.at(-1)?.end).replace(/\s+/g, ' ') };
}

/** Splits at commas outside brackets, and at an "and" before the last item. */
export function itemsOf({ tokens }: Line): Token[][] {
  const items: Token[][] = [[]];
  let inside = false;
  for (const token of tokens) {
    const mark = token.kind === 'mark' && token.key;
    inside = mark === '(' || (inside && mark !== ')');
    if (mark === ',' && !inside) items.push([]);
    else items.at(-1)?.push(token);
  }
  const filled = items.filter((item) => item.length);
  const last = filled.pop() ?? [];
  const and = last.findIndex(({ kind, key }) => kind === 'word' && key === 'and');
  const ending = and < 0 ? [last] : [last.slice(0, and), last.slice(and + 1)];
  return [...filled, ...ending].filter((item) => item.length);
}

const isNumber = (token?: Token): boolean => token?.kind === 'word' && /^\d+$/.test(token.key);
const isMe = ({ kind, key }: Token): boolean => kind === 'word' && KEYWORDS.get(key) === 'me';

/** `Ann`, `Ann (6)`, `Ann (me, 6 cards)`, `Ann: 6` or `Ann 6 cards`. */
function seatOf(line: Line, item: Token[], endsInSize: boolean): Seat {
  let end = item.findIndex(({ kind }, index) => index > 0 && kind === 'mark');
  if (
    end < 0 &&
    item.length > 2 &&
    isNumber(item.at(-2)) &&
    /^cards?$/.test(`${item.at(-1)?.key}`)
  ) {
    end = item.length - 2;
  }
  if (end < 0) end = item.length - (endsInSize ? 1 : 0);
  const [name, remarks] = [item.slice(0, end), item.slice(end)];
  const size = remarks.find(isNumber);
  return {
    ...nameOf(line, name),
    cards: size && Number(size.key),
    isReader: remarks.some(isMe) || (name.length === 1 && name.some(isMe)),
  };
}

export function seatsOf(line: Line, dealt: number): Seat[] {
  let items = itemsOf(line);
  if (
    items.length === 1 &&
    line.tokens.every((token) => token.kind !== 'mark' && !isNumber(token))
  ) {
    items = line.tokens.map((token) => [token]);
  }
  // "Ann 6, Bob 6, Cat 6" gives sizes, where "Player 1, Player 2" gives names.
  const sized =
    items.reduce((sum, item) => sum + Number(item.at(-1)?.key), 0) === dealt ||
    new Set(items.map(([first]) => first?.key)).size === items.length;
  return items.map((item) => seatOf(line, item, sized && item.length > 1 && isNumber(item.at(-1))));
}
