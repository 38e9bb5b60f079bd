import type { Clue, Puzzle } from '../deduction/index.js';
import { Random } from '../engine/random.js';
import { parseDay, weekdayOf } from './calendar.js';
import { PATTERNS } from './patterns.js';
import { levelOfDay, storyOfDay } from './schedule.js';
import { storyDeck, type Story } from './story-decks.js';

// A day's puzzle must never change, so it calls neither the generator nor the prover. It is a
// fixed pattern with its cards, kinds, players and clues shuffled, which keeps its one solution.

export interface DailyPuzzle extends Puzzle {
  /** Number 1 is that of 2026-01-01. */
  number: number;
  /** From 1 on Monday to 5 at the weekend. */
  level: number;
}

const PLAYERS = ['Holmes', 'Watson', 'Adler'];
/** By kind: the letters that stand for cards in a pattern. */
const LETTERS = ['abcd', 'efgh', 'ijkl'];

/** The clues of one entry of a pattern. */
function cluesOf(letter: string, cards: string[], players: readonly string[]): Clue[] {
  if (letter === 'N') return [{ type: 'notSolution', cards }];
  const place = 'ABCDEFGHI'.indexOf(letter);
  const player = players[place % players.length] as string;
  if (letter >= 'G') return [{ type: 'hasOneOf', player, cards }];
  return cards.map((card) => ({ type: letter >= 'D' ? 'lacks' : 'has', player, card }));
}

/** A day's puzzle. In any story it has the same clues, about the same squares of the grid. */
export function puzzleOfDay(number: number, story: Story = storyOfDay(number)): DailyPuzzle {
  const patterns = (PATTERNS[weekdayOf(number)] as string).trim().split(/\s+/);
  const pattern = patterns[Math.floor((number - 1) / 7) % patterns.length] as string;
  const [level, random] = [levelOfDay(number), Random.seeded(`daily ${number}`)];
  const size = level === 1 ? 3 : 4;

  const cardOf = new Map<string, string>();
  const letters = random.shuffle(LETTERS);
  const kinds = Object.entries(storyDeck(story)).map(([kind, cards], at) => {
    const drawn = random.shuffle(cards).slice(0, size);
    drawn.forEach((card, place) => cardOf.set(letters[at]?.[place] as string, card));
    return [kind, cards.filter((card) => drawn.includes(card))] as const;
  });
  const deck = kinds.flatMap(([, cards]) => cards);
  const cardsOf = (named: string): string[] =>
    deck.filter((card) => [...named].some((letter) => cardOf.get(letter) === card));

  const seats = random.shuffle(PLAYERS);
  const [answer = '', ...entries] = pattern.split(/(?=[A-Z])/);
  const clues = random
    .shuffle(entries)
    .flatMap((entry) => cluesOf(entry.charAt(0), cardsOf(entry.slice(1)), seats));
  const players = PLAYERS.map((name) => ({ name, cards: size - 1 }));
  const caseFile = { categories: Object.fromEntries(kinds), players, clues };
  return { number, level, caseFile, solution: cardsOf(answer) };
}

/**
 * The daily mystery of a date such as `'2027-03-14'`, which is the same in every version. Throws a
 * `SetupError` for a date that does not exist, or is before 2026.
 */
export function dailyPuzzle(date: string): DailyPuzzle {
  return puzzleOfDay(parseDay(date));
}
