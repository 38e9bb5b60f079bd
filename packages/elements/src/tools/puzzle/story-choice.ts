import { STORIES, STORIES_WITHOUT_MURDER, storyDeck, type Story } from '@deerstalker/core/daily';
import type { Categories } from '@deerstalker/core/deduction';
import { freshSeed, Random } from '@deerstalker/core/engine';
import type { Choice } from '../../base/attributes.js';
import { checkChoice } from '../../base/problem.js';

const STORY: Choice = { name: 'story', values: ['none', 'no-murder', ...STORIES], initial: 'none' };

export type StoryChoice = Story | 'no-murder';

/** Reads the `story` attribute. Throws a `Problem`. */
export function readStory(given?: string): StoryChoice | undefined {
  const value = checkChoice(STORY, given);
  return value === 'none' ? undefined : (value as StoryChoice);
}

/** The seed chooses among the stories with no murder. */
export function deckOfStory(story: StoryChoice, seed: string = freshSeed()): Categories {
  return storyDeck(
    story === 'no-murder' ? Random.seeded(seed).pick(STORIES_WITHOUT_MURDER) : story,
  );
}
