import { KEYWORDS } from './keywords.js';
import { NotationError } from './notation-error.js';
import { itemsOf } from './list-items.js';
import type { Deck } from './notes.js';
import { fold, tokensOf, type Line } from './tokens.js';

/** A line, split after its label. */
export interface Labelled extends Line {
  label: Line['tokens'];
  /** The text after the label. */
  list: string;
}

export interface Category extends Labelled {
  /** As typed. */
  name: string;
}

/** The lines of a text, sorted by what they are for. */
export interface Outline extends Partial<Record<Heading, Labelled>> {
  categories: Category[];
  rest: Line[];
}

type Heading = keyof typeof HEADINGS;

/** Matched against the keys of a line's first words, each followed by a space. */
const HEADINGS = {
  players:
    /^(the )?(players( are| in order| in turn order)?|turn order|playing) (?!\d+ (?!,))(\( [^)]*\) )?(: )?/,
  reader: /^(i am|im|i play as) (: )?/,
  hand: /^((my |your |own )(hand|cards)( is| are)? (: )?|hand (: )?|(i was|i am) dealt (: )?|[^:,]+ s (hand|cards) (: )?)/,
  faceUp: /^(cards )?(face up|faceup|on the table|left over|leftovers?|spare|extra)( cards)? (: )?/,
};

function split(line: Line, at: number): Labelled {
  const label = line.tokens.slice(0, at);
  // "Players: - Ann" and "Players-Ann" name Ann, where "Endings: -ing" names -ing.
  const dash = label.at(-1)?.key === ':' ? /^\s*-+>?\s/ : /^\s*(?:-+>?|=>?)/;
  const list = line.text.slice(label.at(-1)?.end).replace(dash, '');
  return { ...line, label, list, tokens: line.tokens.slice(at) };
}

function headingOf(line: Line): [Heading, Labelled] | undefined {
  // A spreadsheet may quote every cell, the label too.
  const isSheetRow = /^"players"[,;\t]"/i.test(line.text);
  const keys = line.tokens.map(({ kind, key }) =>
    kind === 'quoted' && !isSheetRow ? '" ' : `${key.replaceAll(' ', '')} `,
  );
  const opening = keys.slice(0, 12).join('');
  for (const [heading, pattern] of Object.entries(HEADINGS)) {
    const found = pattern.exec(opening)?.[0];
    if (found) return [heading as Heading, split(line, found.split(' ').length - 1)];
  }
  return undefined;
}

/** "Ann asks …" or "Ann: Plum …", where an item of a list is at most "Ann: 6". */
function looksLikeEntry({ tokens }: Line): boolean {
  return tokens.slice(1).some(({ kind, key }, before) => {
    const keyword = KEYWORDS.get(key);
    if (kind !== 'word') return false;
    if (tokens[before]?.key === ':') return keyword !== 'me' && !/^\d+$/.test(key);
    return keyword === 'suggest' || keyword === 'accuse' || keyword === 'has';
  });
}

/** A heading with nothing after it takes the bulleted or numbered lines below as its list. */
function withListsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const items: string[] = [];
    const bare = headingOf(line)?.[1].tokens.length === 0;
    const isItem = (next?: Line): boolean =>
      !!next?.listed &&
      next.number === line.number + items.length + 1 &&
      !headingOf(next) &&
      !looksLikeEntry(next);
    while (bare && isItem(lines[at + 1])) items.push((lines[++at] as Line).text);
    const text = `${line.text} ${items.join(', ')}`;
    joined.push(items.length ? { ...line, text, tokens: tokensOf(text) } : line);
  }
  return joined;
}

export function outlineOf(lines: readonly Line[], deck: Deck): Outline {
  const outline: Outline = { categories: [], rest: [] };
  const usual = Object.keys(deck.categories).flatMap((name) => [fold(name), `${fold(name)}s`]);
  const guessed: Line[] = [];
  for (const line of withListsJoined(lines)) {
    const colon = line.tokens.findIndex(({ kind, key }) => kind === 'mark' && key === ':');
    const list = { ...split(line, colon + 1), name: line.text.slice(0, line.tokens[colon]?.start) };
    const [first, ...others] = list.label.slice(0, -1);
    const [heading, labelled] = headingOf(line) ?? [];
    if (first?.kind === 'word' && first.key === 'category' && others.length) {
      outline.categories.push({ ...list, name: list.name.slice(first.end) });
    } else if (heading) {
      if (outline[heading]) throw new NotationError('duplicate', line.number, { text: line.text });
      outline[heading] = labelled;
    } else if (first?.kind === 'word' && !others.length && usual.includes(first.key)) {
      outline.categories.push(list);
    } else if (first && !outline.players && itemsOf(list.list).length > 1) {
      outline.categories.push(list);
      guessed.push(line);
    } else outline.rest.push(line);
  }
  // One list alone is no deck, but a title such as "Clue: Friday, at home".
  if (outline.categories.length === 1 && guessed.length) {
    return { ...outline, categories: [], rest: [...guessed, ...outline.rest] };
  }
  return outline;
}
