import { editionsOf, editionWith, MOST_WITHOUT_EDITION } from './editions.js';
import { isEntry } from './entries.js';
import { Lexicon, type Term } from './lexicon.js';
import { seatsOf } from './name-list.js';
import { NotationError } from './notation-error.js';
import type { Deck, Edition, Notes } from './notes.js';
import type { Outline } from './outline.js';
import { cardsOfDeck } from './read-notes.js';
import { editionAsked } from './settings.js';
import { fold } from './tokens.js';

interface Reading {
  outline: Outline;
  /** The deck of notes that name none. */
  usual: Deck;
  /** As an `Edition:` line gives it. */
  edition?: Edition;
  read(deck: Deck): Notes;
}

/** No edition in which only one player shows seats more. */
const MOST_PAWNS = 6;

function attempt(read: () => Notes): Notes | NotationError {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
}

const sizesOf = ({ categories }: Pick<Deck, 'categories'>): string =>
  `${Object.values(categories).map(({ length }) => length)}`;

const hasTwoShowers = ({ entries }: Notes): boolean =>
  entries.some((entry) => entry.type === 'suggestion' && entry.also?.length);

/** Whether the notes name a card that `deck` lacks, or could not have been played with it. */
function isBeyond(deck: Deck, notes: Notes): boolean {
  const known = Object.values(deck.categories).flat();
  const named = [notes.hand, notes.faceUp ?? [], ...notes.entries.map(({ cards }) => cards)];
  return (
    named.flat().some((card) => !known.includes(card)) ||
    (notes.players.length > MOST_PAWNS && hasTwoShowers(notes)) ||
    (notes.players.length > MOST_WITHOUT_EDITION && !!notes.everyoneShows)
  );
}

/** The words that are a card in some of the editions, in the order written, and in which. */
function cardsNamed(outline: Outline, editions: readonly Deck[]): [Term, Deck[]][] {
  const { players, hand, faceUp, rest } = outline;
  const player = players ? seatsOf(players, 0, rest) : [];
  const lines = [...rest, hand ?? [], faceUp ?? []].flat().sort((a, b) => a.number - b.number);
  const lexicons = editions.map((deck) => new Lexicon({ card: cardsOfDeck(deck), player }));
  // Alone, "Miss" or "Room" is a card only where no other name has that word.
  const vague = editions.flatMap(({ titles = [], categories }) => [
    ...titles,
    ...Object.keys(categories),
  ]);
  const isCard = ({ card, player, text }: Term): boolean =>
    !!card && !player && !vague.includes(fold(text));
  return lines.flatMap((line) => {
    const readings = lexicons.map((lexicon) => lexicon.terms(line));
    const isTitle = rest.includes(line) && line.number < (players?.number ?? 0);
    if (isTitle && !readings.some(isEntry)) return [];
    const cards = readings.map((terms) => terms.filter(isCard));
    // "Dr. Orchid" is one term where she is known, and two elsewhere, so terms are matched by their end.
    const ends = new Map(cards.flat().map((term) => [term.end, term]));
    return [...ends.values()]
      .sort((one, other) => (one.end ?? 0) - (other.end ?? 0))
      .map((term): [Term, Deck[]] => [
        term,
        editions.filter((_, at) => cards[at]?.some(({ end }) => end === term.end)),
      ]);
  });
}

/** The editions that have every card named. Throws at the first card that leaves none. */
function editionsFitting(outline: Outline, editions: readonly Deck[], chosen?: Deck): Deck[] {
  let fitting = chosen ? [chosen] : [...editions];
  const before: [Term, Deck[]][] = [];
  for (const [term, decks] of cardsNamed(outline, editions)) {
    const left = fitting.filter((deck) => decks.includes(deck));
    if (!left.length) {
      const { line, text } = term;
      if (chosen) throw new NotationError('other-edition', line, { text });
      const [other] =
        before.find(([, others]) => !others.some((deck) => decks.includes(deck))) ??
        before.at(-1) ??
        [];
      throw new NotationError('mixed-editions', line, { text, other: other?.text });
    }
    if (left.length < fitting.length) before.push([term, decks]);
    fitting = left;
  }
  return fitting;
}

/** Cards listed as Master Detective's are, with two showers, are played by its rule. */
function readListed({ usual, read }: Reading, fault: NotationError): Notes {
  const notes = attempt(() => read({ ...usual, everyoneShows: true }));
  const fits = (edition: Edition, each: Notes): boolean =>
    !!edition.everyoneShows && sizesOf(edition) === sizesOf(each) && hasTwoShowers(each);
  if (notes instanceof NotationError || !editionsOf(usual).some((each) => fits(each, notes)))
    throw fault;
  return notes;
}

/**
 * Reads the notes with the deck that they or the page ask for. Where that is the classic one by
 * default, and does not fit them, they are read as the edition whose cards they name.
 */
export function readInEdition(reading: Reading): Notes {
  const { outline, usual, edition, read } = reading;
  const editions = editionsOf(usual);
  const asked = outline.categories.length ? undefined : (edition ?? editionWith(usual, usual));
  const isOpen = !edition && !!asked && asked === usual.editions?.classic;
  const plain = attempt(() => read(asked ?? usual));
  const isRead = !(plain instanceof NotationError);
  if (isRead && !(isOpen && plain.players.length > MOST_WITHOUT_EDITION)) return plain;
  if (!isRead) {
    const line = outline.rest.find(({ number }) => number === plain.line);
    const text = line && plain.reason === 'unknown-player' && editionAsked(line);
    if (text) throw new NotationError('unknown-edition', plain.line, { text });
    if (!asked) return readListed(reading, plain);
    if (['no-players', 'many-players'].includes(plain.reason)) throw plain;
  }
  const fitting = editionsFitting(outline, editions, isOpen ? undefined : asked);
  const tries = fitting.map((deck) => (deck === asked ? plain : attempt(() => read(deck))));
  const isAsked = (each: Notes): boolean =>
    !fitting.includes(asked as Deck) || isBeyond(usual, each);
  const found = tries.find((each) => !(each instanceof NotationError) && isAsked(each));
  const [first = plain] = fitting.includes(asked as Deck) ? [plain] : tries;
  const result = found ?? first;
  if (!(result instanceof NotationError)) return result;
  // A misspelt "Orchid" is nearest to a card of her own edition.
  const nearer = tries.find(
    (each) => each instanceof NotationError && each.text === result.text && each.nearest,
  );
  throw result.nearest ? result : ((nearer as NotationError | undefined) ?? result);
}
