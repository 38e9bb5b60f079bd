import { readInEdition } from './infer-edition.js';
import { LONGEST_NOTATION, NotationError } from './notation-error.js';
import type { Deck, Notes } from './notes.js';
import { outlineOf } from './outline.js';
import { readOutline } from './read-notes.js';
import { takeSettings } from './settings.js';
import { linesOf } from './tokens.js';

/** Throws a `NotationError` that names the line. Entries that contradict each other are no fault. */
export function parseNotes(text: string, usual: Deck): Notes {
  if (text.length > LONGEST_NOTATION) {
    throw new NotationError('too-long', 1, { expected: LONGEST_NOTATION });
  }
  const lines = linesOf(text);
  const { outline, edition, everyoneShows } = takeSettings(outlineOf(lines, usual), usual);
  const read = (deck: Deck): Notes =>
    readOutline(outline, lines, everyoneShows ? { ...deck, everyoneShows } : deck);
  return readInEdition({ outline, usual, edition, read });
}
