import { createHash } from 'node:crypto';
import { formatDay, readDay, storyDeck, storyOf } from '../../packages/core/src/daily/index.js';
import { storyWithoutMurder, type Story } from '../../packages/core/src/daily/index.js';
import { dailyPuzzle } from '../../packages/core/src/index.js';
import { puzzleWords } from '../../packages/elements/src/tools/puzzle/words.js';

/** All that is fixed about a day. */
export function dayOf(date: string) {
  const puzzle = dailyPuzzle(date);
  const story = storyOf(puzzle.caseFile.categories);
  return { date, story, withoutMurder: storyWithoutMurder(puzzle.number), ...puzzle };
}

/** A SHA-256 of every day of a year. */
export function digestOfYear(year: number): string {
  const hash = createHash('sha256');
  for (let day = readDay(`${year}-01-01`) as number; formatDay(day).startsWith(`${year}`); day++)
    hash.update(JSON.stringify(dayOf(formatDay(day))));
  return hash.digest('hex');
}

/** The names by which readers know a story. Its other prose may be improved. */
export function namesOf(story: Story) {
  const cards = storyDeck(story);
  const cast = cards.who.map((id) => puzzleWords[`card.${id}`].the);
  return { title: puzzleWords[`story.${story}`].other, cast, cards };
}
