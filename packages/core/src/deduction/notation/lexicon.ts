import { KEYWORDS, type Keyword } from './keywords.js';
import { NotationError } from './notation-error.js';
import { fold, keyOf, tokensOf, type Line, type Token } from './tokens.js';

/** A word or phrase, with all that it may mean: a player is often named after a card. */
export interface Term {
  text: string;
  line: number;
  keyword?: Keyword;
  player?: string;
  card?: string;
}

export interface Named {
  name: string;
  aliases?: readonly string[];
  /** Declared between quotes. */
  quoted?: boolean;
}

type Kind = 'player' | 'card';

const LONGEST_PHRASE = 12;
const LONGEST_TYPO = 40;

/** The edits that turn one into the other, where swapping two neighbours is one edit. */
function distance(one: string, other: string): number {
  const rows = [Array.from({ length: other.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let i = 1; i <= one.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= other.length; j++) {
      const swapped = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      const replaced = at(i - 1, j - 1) + (one[i - 1] === other[j - 1] ? 0 : 1);
      const swap = swapped ? at(i - 2, j - 2) + 1 : Infinity;
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replaced, swap);
    }
  }
  return at(one.length, other.length);
}

/** Whole names, then single words of longer names. A spelling that two would share means neither. */
function spellings(all: readonly Named[]): Map<string, string | undefined> {
  const whole = new Map<string, string | undefined>();
  const short = new Map<string, string | undefined>();
  for (const { name, aliases = [], quoted } of all) {
    const add = (to: typeof whole, key: string): unknown =>
      to.set(key, to.has(key) && to.get(key) !== name ? undefined : name);
    for (const spelling of [name, ...aliases]) {
      const words = tokensOf(spelling).map(({ key }) => key);
      // Quotes are how a name such as "Nobody" is kept apart from the word.
      if (quoted && KEYWORDS.has(words[0] ?? '')) continue;
      add(whole, words.join(' '));
      for (const word of [...words, words.join('')]) if (!KEYWORDS.has(word)) add(short, word);
    }
  }
  return new Map([...short, ...whole]);
}

/** The names of one case. */
export class Lexicon {
  private readonly known: Record<Kind, Map<string, string | undefined>>;
  private readonly longest: number;

  constructor(
    private readonly names: Record<Kind, readonly Named[]>,
    /** Whom "I" and "me" mean. */
    public reader?: string,
  ) {
    this.known = { player: spellings(names.player), card: spellings(names.card) };
    const lengths = [...names.player, ...names.card].map(({ name }) => tokensOf(name).length);
    this.longest = Math.min(LONGEST_PHRASE, Math.max(4, ...lengths));
  }

  terms({ tokens, number: line }: Line): Term[] {
    const terms: Term[] = [];
    for (let at = 0; at < tokens.length;) {
      const { kind, text } = tokens[at] as Token;
      let length = kind === 'word' ? Math.min(this.longest, tokens.length - at) : 1;
      let meaning = kind === 'quoted' ? this.exactly(text) : undefined;
      while (kind === 'word' && !(meaning = this.meaningOf(tokens.slice(at, at + length)))) {
        if (length === 1) break;
        length--;
      }
      const typed = tokens.slice(at, (at += length)).map((token) => token.text);
      if (kind !== 'mark') terms.push({ text: typed.join(' '), line, ...meaning });
    }
    return terms;
  }

  /** The error for a term that stands where one of `wanted` should. */
  unexpected({ text, line, keyword, player, card }: Term, ...wanted: Kind[]): NotationError {
    if (keyword === 'me' && !player) return new NotationError('no-reader', line);
    const [first] = wanted;
    if (keyword || player || card || !first) return new NotationError('unreadable', line, { text });
    const typed = fold(text).slice(0, LONGEST_TYPO);
    let best: { kind: Kind; nearest?: string; edits: number } = { kind: first, edits: Infinity };
    for (const kind of wanted) {
      for (const [spelling, nearest] of this.known[kind]) {
        const edits = distance(typed, spelling.slice(0, LONGEST_TYPO));
        const near = edits <= Math.max(typed.length, spelling.length) / 2;
        if (nearest && near && edits < best.edits) best = { kind, nearest, edits };
      }
    }
    const { kind, nearest } = best;
    if (!nearest && wanted.length > 1) return new NotationError('unreadable', line, { text });
    return new NotationError(`unknown-${kind}`, line, { text, nearest });
  }

  private exactly(text: string): Partial<Term> | undefined {
    const [player, card] = [this.names.player, this.names.card].map(
      (all) => all.find(({ name }) => name === text)?.name,
    );
    return player || card ? { player, card } : this.meaningOf(tokensOf(text));
  }

  private meaningOf(tokens: readonly Token[]): Partial<Term> | undefined {
    if (tokens.some(({ kind }) => kind === 'quoted')) return undefined;
    const key = keyOf(tokens);
    const keyword = KEYWORDS.get(key);
    const player = this.known.player.get(key) ?? (keyword === 'me' ? this.reader : undefined);
    const card = this.known.card.get(key);
    return keyword || player || card ? { keyword, player, card } : undefined;
  }
}
