import { unwrap, wrap } from '../../records/code.js';
import { formatNumbers } from '../../records/digits.js';
import { listNumbers as list, readerOf, textNumbers as name } from '../../records/number-reader.js';
import { RecordError } from '../../engine/errors.js';
import { checkFormat } from '../../records/replay.js';
import { checkCase } from '../model/check-case.js';
import { caseOf, type Entry, type Notes } from '../notation/notes.js';

const PREFIX = 'DP';
const FORMAT = 1;
const TYPES = ['has', 'lacks', 'hasOneOf', 'accusation', 'suggestion'] as const;

/**
 * The whole puzzle as letters and digits, wrapped as a game code is. After the format come the
 * categories, the players, the face-up cards, the reader, their hand and the entries. A list or a
 * name starts with its length. A card or a player is its place counted from 1, and 0 is none.
 */
export function formatPuzzleCode(notes: Notes): string {
  const { categories, players, faceUp = [], reader, hand, entries } = notes;
  const deck = Object.values(categories).flat();
  const card = (id?: string): number[] => [deck.indexOf(id as string) + 1];
  const player = (who?: string | null): number[] => [
    players.findIndex((each) => each.name === who) + 1,
  ];
  const numbers = [
    FORMAT,
    ...list(Object.entries(categories), ([kind, cards]) => [...name(kind), ...list(cards, name)]),
    ...list(players, (each) => [...name(each.name), each.cards]),
    ...list(faceUp, card),
    ...player(reader),
    ...list(hand, card),
    ...list(entries, (entry) => [
      TYPES.indexOf(entry.type),
      ...player(entry.player),
      ...list(entry.cards, card),
      ...(entry.type === 'suggestion' ? [...player(entry.shower), ...card(entry.shown)] : []),
    ]),
  ];
  return wrap(formatNumbers(numbers), PREFIX);
}

function readNotes(numbers: number[]): Notes {
  const { next, list, text: name } = readerOf(numbers);
  const categories = Object.fromEntries(list(() => [name(), list(name)] as const));
  const players = list(() => ({ name: name(), cards: next() }));
  const deck = Object.values(categories).flat();
  const card = (): string => deck[next() - 1] as string;
  const player = (): string | undefined => players[next() - 1]?.name;
  const [faceUp, reader, hand] = [list(card), player(), list(card)];
  const entries = list(() => {
    const [type, who, cards] = [TYPES[next()], player(), list(card)];
    const [shower = null, shown] = type === 'suggestion' ? [player(), card()] : [];
    return {
      type,
      ...(who && { player: who }),
      cards,
      ...(type === 'suggestion' && { shower }),
      ...(shown && { shown }),
    } as Entry;
  });
  return {
    categories,
    players,
    ...(faceUp.length && { faceUp }),
    ...(reader && { reader }),
    hand,
    entries,
  };
}

/** Throws a `RecordError` that names the fault. */
export function parsePuzzleCode(code: string): Notes {
  const [format, ...numbers] = unwrap(code, PREFIX);
  checkFormat(format);
  try {
    const notes = readNotes(numbers);
    checkCase(caseOf(notes).caseFile);
    return notes;
  } catch {
    throw new RecordError('damaged', 'it holds no puzzle');
  }
}
