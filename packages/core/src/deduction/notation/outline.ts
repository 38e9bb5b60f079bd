import { NotationError } from './notation-error.js';
import { itemsOf } from './name-list.js';
import type { Deck } from './notes.js';
import { fold, tokensOf, type Line } from './tokens.js';

/** A line, split after its label. */
export interface Labelled extends Line {
  label: Line['tokens'];
}

/** The lines of a text, sorted by what they are for. */
export interface Outline extends Partial<Record<Heading, Labelled>> {
  categories: Labelled[];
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
  return { ...line, label: line.tokens.slice(0, at), tokens: line.tokens.slice(at) };
}

function headingOf(line: Line): [Heading, Labelled] | undefined {
  const keys = line.tokens.map(({ kind, key }) =>
    kind === 'quoted' ? '" ' : `${key.replaceAll(' ', '')} `,
  );
  const opening = keys.slice(0, 12).join('');
  for (const [heading, pattern] of Object.entries(HEADINGS)) {
    const found = pattern.exec(opening)?.[0];
    if (found) return [heading as Heading, split(line, found.split(' ').length - 1)];
  }
  return undefined;
}

/** A heading with nothing after it takes the bulleted or numbered lines below as its list. */
function withListsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const items: string[] = [];
    const bare = headingOf(line)?.[1].tokens.length === 0;
    const isItem = (next?: Line): boolean =>
      !!next?.listed && next.number === line.number + items.length + 1 && !headingOf(next);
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
    const list = { ...split(line, colon + 1), label: line.tokens.slice(0, Math.max(colon, 0)) };
    const [first, ...others] = list.label;
    const [heading, labelled] = headingOf(line) ?? [];
    if (first?.kind === 'word' && first.key === 'category' && others.length) {
      outline.categories.push({ ...list, label: others });
    } else if (heading) {
      if (outline[heading]) throw new NotationError('duplicate', line.number, { text: line.text });
      outline[heading] = labelled;
    } else if (first?.kind === 'word' && !others.length && usual.includes(first.key)) {
      outline.categories.push(list);
    } else if (first && !outline.players && itemsOf(list).length > 1) {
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
