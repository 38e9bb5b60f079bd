import { sameValue } from '../../engine/json.js';
import { splitPicture } from '../deck/card-picture.js';
import { editionWith, MOST_WITHOUT_EDITION, usesDeck } from './editions.js';
import { KEYWORDS } from './keywords.js';
import { LONGEST_NOTATION, NotationError } from './notation-error.js';
import { caseOf, passersOf, showingsOf, type Deck, type Entry, type Notes } from './notes.js';
import { parseNotes } from './parse.js';
import { pictureLines } from './picture-lines.js';
import { EVERYONE_SHOWS } from './settings.js';
import { fold, quoted } from './tokens.js';

type Spell = (name: string) => string;

const PLAIN = /^\p{L}[\p{L}\p{M}\p{N}]*((\.? |[-'])[\p{L}\p{M}\p{N}]+)*$/u;
const FACTS = { has: 'has', lacks: 'does not have', hasOneOf: 'has one of' };

const plainly: Spell = (name) =>
  PLAIN.test(name) && !KEYWORDS.has(fold(name)) ? name : quoted(name);

function entryLine(entry: Entry, { players }: Notes, player: Spell, card: Spell): string {
  const cards = entry.cards.map(card).join(', ');
  if (entry.type === 'accusation') {
    return entry.player
      ? `${player(entry.player)} wrongly accused ${cards}.`
      : `Not the solution: ${cards}.`;
  }
  if (entry.type !== 'suggestion') return `${player(entry.player)} ${FACTS[entry.type]} ${cards}.`;
  const question = `${player(entry.player)} suggested ${cards}.`;
  if (entry.shower === null) return `${question} Nobody showed.`;
  const passers = passersOf(players, entry).map(player).join(', ');
  const showings = showingsOf(entry).map(({ shower, shown }) => {
    const alsoAsker = shown && fold(card(shown)).includes(fold(player(entry.player)));
    const what = shown ? `${alsoAsker ? 'a card: ' : ''}${card(shown)}` : 'a card';
    return `${player(shower)} showed ${what}.`;
  });
  return `${question} ${passers && `${passers} passed. `}${showings.join(' ')}`;
}

function write(notes: Notes, deck: Deck, spell: Spell): string {
  const { categories, players, faceUp, reader, hand, entries } = notes;
  const edition = editionWith(notes, deck);
  const isUsual = usesDeck(notes, deck);
  const known = edition ?? (isUsual ? deck : undefined);
  const card: Spell = (name) =>
    spell === plainly ? (known?.aliases[name]?.[0] ?? spell(splitPicture(name).name)) : spell(name);
  const list = (cards: readonly string[]): string => cards.map(card).join(', ') || 'none';
  const seats = players.map(
    ({ name, cards }) => `${spell(name)} (${name === reader ? 'me, ' : ''}${cards})`,
  );
  const kinds = known ? [] : Object.entries(categories);
  const isImplied = isUsual && players.length <= MOST_WITHOUT_EDITION;
  return [
    ...kinds.map(([name, cards]) => `Category ${name ? spell(name) : '()'}: ${list(cards)}`),
    `Players: ${seats.join(', ')}`,
    // Below the players, where a release that knows no editions refuses it. Above, it would be a title.
    ...(edition && !isImplied ? [`Edition: ${edition.names[0]}`] : []),
    ...(notes.everyoneShows && !known?.everyoneShows ? [EVERYONE_SHOWS] : []),
    ...(known || spell !== plainly ? [] : pictureLines(categories, spell)),
    ...(faceUp ? [`Face up: ${list(faceUp)}`] : []),
    ...(hand.length ? [`My hand: ${list(hand)}`] : []),
    ...entries.map((entry, index) => `${index + 1}. ${entryLine(entry, notes, spell, card)}`),
    '',
  ].join('\n');
}

function readsBack(text: string, notes: Notes, deck: Deck): boolean {
  const meaningOf = (each: Notes): unknown => [
    caseOf(each),
    each.reader ?? null,
    each.entries.map(({ player }) => player ?? null),
  ];
  try {
    return sameValue(meaningOf(parseNotes(text, deck)), meaningOf(notes));
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}

/** Where names could be taken for each other, or for the notation's own words, all are quoted. */
export function formatNotes(notes: Notes, deck: Deck): string {
  const plain = write(notes, deck, plainly);
  const text = readsBack(plain, notes, deck) ? plain : write(notes, deck, quoted);
  if (text.length > LONGEST_NOTATION) {
    throw new NotationError('too-long', 1, { expected: LONGEST_NOTATION });
  }
  return text;
}
