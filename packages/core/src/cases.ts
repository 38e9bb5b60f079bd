import {
  caseOf,
  checkDeck,
  makePuzzle,
  CaseError,
  checkCase,
  formatNotes,
  notesOf,
  parseNotes,
} from './deduction/index.js';
import type { CaseFile, Puzzle } from './deduction/index.js';
import { checkOptions } from './engine/index.js';
import { CLASSIC_DECK } from './games/clue/index.js';

/** Reads the notation. Throws a `NotationError` that names the line. */
export function parseCase(text: string): CaseFile {
  if (typeof text !== 'string') throw new CaseError('malformed', 'The notation must be a string');
  return caseOf(parseNotes(text, CLASSIC_DECK)).caseFile;
}

/** The notation that `parseCase` reads back as this very case file. */
export function formatCase(caseFile: CaseFile): string {
  return formatNotes(notesOf(checkCase(caseFile)), CLASSIC_DECK);
}

/** A puzzle with exactly one solution and no needless clue, from some of the deck's cards. */
export function createPuzzle(
  asked: { seed?: string | number; level?: number; deck?: CaseFile['categories'] } = {},
): Puzzle {
  checkOptions(asked, '{ seed: "monday", level: 2 }');
  const tries = makePuzzle(checkDeck(asked.deck ?? CLASSIC_DECK.categories), asked);
  for (;;) {
    const { done, value } = tries.next();
    if (done) return value;
  }
}
