import { ENVELOPE } from '../model/case-file.js';
import { CASE_LIMITS } from '../model/check-case.js';
import { isEntry, readCards, readEntries } from './entries.js';
import { Lexicon } from './lexicon.js';
import { cardsOf, nameOf, seatsOf } from './name-list.js';
import { NotationError } from './notation-error.js';
import { cardsDealt, caseOf, handSizes, type Deck, type Notes } from './notes.js';
import type { Outline } from './outline.js';
import { takePictures } from './picture-lines.js';
import { termsOfLines } from './sheet.js';
import type { Named } from './spellings.js';
import type { Line } from './tokens.js';

function checkLimit(what: keyof typeof CASE_LIMITS, count: number, line: number): void {
  const expected = CASE_LIMITS[what];
  if (count > expected) throw new NotationError(`many-${what}`, line, { count, expected });
}

function checkDistinct(names: readonly string[], line: number): void {
  const seen = new Set<string>();
  const text = names.find((name) => seen.size === seen.add(name).size);
  if (text !== undefined) throw new NotationError('duplicate', line, { text });
}

const namesOf = (all: readonly Named[]): string[] => all.map(({ name }) => name);

export function cardsOfDeck({ categories, aliases, titles }: Deck): Named[] {
  return Object.values(categories).flatMap((kind, place) =>
    kind.map((name) => ({ name, aliases: aliases[name], titles: place ? undefined : titles })),
  );
}

function readDeck(
  { categories: lines, rest }: Outline,
  deck: Deck,
): [Notes['categories'], Named[]] {
  if (!lines.length) {
    const copy = Object.entries(deck.categories).map(([name, kind]) => [name, [...kind]]);
    return [Object.fromEntries(copy), cardsOfDeck(deck)];
  }
  const cards: Named[] = [];
  const categories: [string, string[]][] = [];
  for (const line of lines) {
    const kind = cardsOf(line, rest);
    if (!kind.length) throw new NotationError('no-cards', line.number);
    if (lines.length < 2) throw new NotationError('few-categories', line.number);
    checkLimit('cards', cards.length + kind.length, line.number);
    cards.push(...kind);
    // A category may have no name, which quotes cannot hold.
    const label = line.name.trim() === '()' ? '' : nameOf(line.name).name;
    checkLimit('categories', categories.push([label, namesOf(kind)]), line.number);
    checkDistinct(namesOf(cards), line.number);
    checkDistinct(
      categories.map(([name]) => name),
      line.number,
    );
  }
  return [Object.fromEntries(categories), cards];
}

function readList(line: Line, lexicon: Lexicon): string[] {
  const cards = readCards(lexicon.terms(line), lexicon, 'not');
  checkDistinct(cards, line.number);
  return cards;
}

/** The player in "I am Ann" or "Ann's hand". */
function namedReader({ reader, hand }: Outline, lexicon: Lexicon): string | undefined {
  const owner = hand?.label.findIndex(({ key }, index) => index > 0 && key === 's') ?? -1;
  const line =
    reader ?? (hand && owner > 0 ? { ...hand, tokens: hand.label.slice(0, owner) } : undefined);
  if (!line) return undefined;
  const term = lexicon.terms(line).find(({ keyword, player }) => player || keyword !== 'filler');
  if (!term) throw new NotationError('no-reader', line.number);
  if (term.player || /^(onlooker|watching|spectator)$/i.test(term.text)) return term.player;
  throw lexicon.unexpected(term, 'player');
}

/** The notes that `lines` make with one deck, unless they list their own. */
export function readOutline(outline: Outline, lines: readonly Line[], deck: Deck): Notes {
  const seating = outline.players;
  if (!seating) throw new NotationError('no-players', lines[0]?.number ?? 1);
  const [kinds, listed] = readDeck(outline, deck);
  const { rest, pictured } = takePictures(outline, listed);
  const categories = Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [name, kind.map(pictured)]),
  );
  const card = listed.map((each) => ({ ...each, name: pictured(each.name) }));
  const faceUp = outline.faceUp && readList(outline.faceUp, new Lexicon({ card, player: [] }));
  const dealt = cardsDealt({ categories, faceUp });

  const seats = seatsOf(seating, dealt, rest);
  if (!seats.length) throw new NotationError('no-players', seating.number);
  checkLimit('players', seats.length, seating.number);
  checkDistinct([ENVELOPE, ...namesOf(seats)], seating.number);
  const sizes = handSizes(
    dealt,
    seats.map(({ cards }) => cards),
  );
  const count = sizes.reduce((sum, size) => sum + size);
  if (count !== dealt)
    throw new NotationError('hand-sizes', seating.number, { count, expected: dealt });
  const players = seats.map(({ name }, seat) => ({ name, cards: sizes[seat] as number }));

  const lexicon = new Lexicon({ card, player: seats }, seats.find((seat) => seat.isReader)?.name);
  const named = namedReader(outline, lexicon);
  if (named && lexicon.reader && named !== lexicon.reader) {
    const { number, text } = (outline.reader ?? outline.hand) as Line;
    throw new NotationError('unreadable', number, { text });
  }
  const reader = (lexicon.reader ??= named);
  const hand = outline.hand ? readList(outline.hand, lexicon) : [];
  if (outline.hand) {
    const expected = players.find(({ name }) => name === reader)?.cards;
    const fault = expected === undefined ? 'no-reader' : 'own-hand';
    if (hand.length !== expected) {
      throw new NotationError(fault, outline.hand.number, { count: hand.length, expected });
    }
  }

  // Above the players, whatever is not an entry is a title.
  const body = termsOfLines(rest, Object.keys(categories), lexicon).filter(
    (terms) => (terms[0]?.line ?? 0) > seating.number || isEntry(terms),
  );
  const rule = deck.everyoneShows && { everyoneShows: true };
  const entries = readEntries(body, { categories, players, ...rule }, lexicon);
  const notes = {
    categories,
    players,
    ...(faceUp && { faceUp }),
    ...(reader && { reader }),
    ...rule,
    hand,
    entries,
  };
  checkLimit('clues', caseOf(notes).sources.length, lines.at(-1)?.number ?? 1);
  return notes;
}
