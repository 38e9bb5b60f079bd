import { sameValue } from '../../engine/json.js';
import { KEYWORDS } from './keywords.js';
import { LONGEST_NOTATION, NotationError } from './notation-error.js';
import { caseOf, passersOf, type Deck, type Entry, type Notes } from './notes.js';
import { parseNotes } from './parse.js';
import { fold, quoted } from './tokens.js';

type Spell = (name: string) => string;

const PLAIN = /^\p{L}[\p{L}\p{M}\p{N}]*((\.? |[-'])[\p{L}\p{M}\p{N}]+)*$/u;
const FACTS = { has: 'has', lacks: 'does not have', hasOneOf: 'has one of' };

const plainly: Spell = (name) =>
  PLAIN.test(name) && !KEYWORDS.has(fold(name)) ? name : quoted(name);

/** The order of the categories counts too. */
export function usesDeck({ categories }: Pick<Notes, 'categories'>, deck: Deck): boolean {
  return JSON.stringify(categories) === JSON.stringify(deck.categories);
}

function entryLine(entry: Entry, { players }: Notes, player: Spell, card: Spell): string {
  const cards = entry.cards.map(card).join(', ');
  if (entry.type === 'accusation') {
    return entry.player
      ? `${player(entry.player)} wrongly accused ${cards}.`
      : `Not the solution: ${cards}.`;
  }
  if (entry.type !== 'suggestion') return `${player(entry.player)} ${FACTS[entry.type]} ${cards}.`;
  const question = `${player(entry.player)} suggested ${cards}.`;
  const { shower, shown } = entry;
  if (shower === null) return `${question} Nobody showed.`;
  const passers = passersOf(players, entry).map(player).join(', ');
  const alsoAsker = shown && fold(card(shown)).includes(fold(player(entry.player)));
  const what = shown ? `${alsoAsker ? 'a card: ' : ''}${card(shown)}` : 'a card';
  return `${question} ${passers && `${passers} passed. `}${player(shower)} showed ${what}.`;
}

function write(notes: Notes, deck: Deck, spell: Spell): string {
  const { categories, players, faceUp, reader, hand, entries } = notes;
  const usual = usesDeck(notes, deck);
  const card: Spell = (name) =>
    (usual && spell === plainly && deck.aliases[name]?.[0]) || spell(name);
  const list = (cards: readonly string[]): string => cards.map(card).join(', ') || 'none';
  const seats = players.map(
    ({ name, cards }) => `${spell(name)} (${name === reader ? 'me, ' : ''}${cards})`,
  );
  const kinds = usual ? [] : Object.entries(categories);
  return [
    ...kinds.map(([name, cards]) => `Category ${name ? spell(name) : '()'}: ${list(cards)}`),
    `Players: ${seats.join(', ')}`,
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
