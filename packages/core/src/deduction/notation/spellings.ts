import { splitPicture } from '../deck/card-picture.js';
import { KEYWORDS } from './keywords.js';
import { keyOf, straighten, tokensOf, trimMarks, type Token } from './tokens.js';

export interface Named {
  name: string;
  aliases?: readonly string[];
  /** Words such as `dr` that may stand before the name. */
  titles?: readonly string[];
  /** Declared between quotes. */
  quoted?: boolean;
}

/** One way to write a name: `$5.50` has `$` before the words `5.50`. */
interface Spelling {
  name: string;
  before: string;
  words: string;
  after: string;
}

/** By the key of their words, which several may share: `Jose` and `José`, or `C` and `C++`. */
export type Spellings = ReadonlyMap<string, readonly Spelling[]>;

function spellingOf(name: string, text: string, tokens: readonly Token[]): Spelling {
  const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  return { name, before, words, after };
}

const signsOf = ({ before, after }: Spelling): number => before.length + after.length;

/** Whole names, then single words of longer names. */
export function spellingsOf(all: readonly Named[]): Spellings {
  const whole = new Map<string, Spelling[]>();
  const short = new Map<string, Spelling[]>();
  const add = (to: typeof whole, key: string, spelling: Spelling): void => {
    const others = to.get(key) ?? [];
    if (!others.some(({ name }) => name === spelling.name)) to.set(key, [...others, spelling]);
  };
  for (const { name, aliases = [], quoted } of all) {
    const shown = splitPicture(name).name;
    for (const text of [shown, shown.replaceAll(' & ', ' and '), ...aliases].map(straighten)) {
      const tokens = trimMarks(tokensOf(text));
      const spelling = spellingOf(name, text, tokens);
      // Quotes are how a name such as "Nobody" is kept apart from the word.
      const isKeyword = KEYWORDS.has(tokens[0]?.key ?? '') && !signsOf(spelling);
      if (!tokens.length || (quoted && isKeyword)) continue;
      add(whole, keyOf(tokens), spelling);
      const joined = { key: tokens.map(({ key }) => key).join(''), text };
      for (const { key, text: words } of [...tokens, joined]) {
        if (!KEYWORDS.has(key)) add(short, key, { name, before: '', words, after: '' });
      }
    }
  }
  return new Map([...short, ...whole]);
}

/** The name that is written most exactly at these tokens of `text`. A tie means neither. */
export function nameAt(
  spellings: Spellings,
  text: string,
  tokens: readonly Token[],
): string | undefined {
  const key = keyOf(tokens);
  const all = spellings.get(key);
  if (!all) return undefined;
  const [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
  const typed = text.slice(start, end).normalize();
  const exactness = ({ words }: Spelling): number =>
    Number(words.normalize() === typed) +
    Number(words.normalize().toLowerCase() === typed.toLowerCase());
  const closer = (one: Spelling, other: Spelling): number =>
    signsOf(other) - signsOf(one) || exactness(other) - exactness(one);
  const [best, next] = all
    .filter(({ before, after }) => text.endsWith(before, start) && text.startsWith(after, end))
    .sort(closer);
  if (best) return next && !closer(best, next) ? undefined : best.name;
  // Signs may be left off, but "a" is not the card A+.
  return all.length === 1 && !KEYWORDS.has(key) ? all[0]?.name : undefined;
}
