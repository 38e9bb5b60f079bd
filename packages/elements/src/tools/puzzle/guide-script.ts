import { ENVELOPE, type Notes } from '@deerstalker/core/deduction';
import type { PuzzleKey } from './words.js';

export type GuideStep = {
  say: PuzzleKey;
  /** The clue that is shown with it, counted from 0. */
  clue: number;
} & (
  | { card: string; holder: string; mark: 'yes' | 'no' }
  | { action: 'guide-next' | 'check' | 'answer' }
);

/** The pets suit any reader, whatever deck the page has set. */
export const FIRST_PUZZLE: Notes = {
  categories: { pet: ['cat', 'dog', 'rabbit'], thing: ['sock', 'ball', 'key'] },
  players: [
    { name: 'Holmes', cards: 2 },
    { name: 'Watson', cards: 2 },
  ],
  hand: [],
  entries: [
    { type: 'has', player: 'Holmes', cards: ['cat'] },
    { type: 'has', player: 'Watson', cards: ['dog'] },
    { type: 'lacks', player: 'Holmes', cards: ['ball'] },
    { type: 'lacks', player: 'Watson', cards: ['ball'] },
  ],
};

export const GUIDE_STEPS: readonly GuideStep[] = [
  { say: 'guide.goal', clue: 0, action: 'guide-next' },
  { say: 'guide.tick', clue: 0, card: 'cat', holder: 'Holmes', mark: 'yes' },
  { say: 'guide.onePlace', clue: 0, card: 'cat', holder: ENVELOPE, mark: 'no' },
  { say: 'guide.tickAgain', clue: 1, card: 'dog', holder: 'Watson', mark: 'yes' },
  { say: 'guide.lastLeft', clue: 1, card: 'rabbit', holder: ENVELOPE, mark: 'yes' },
  { say: 'guide.cross', clue: 2, card: 'ball', holder: 'Holmes', mark: 'no' },
  { say: 'guide.crossAgain', clue: 3, card: 'ball', holder: 'Watson', mark: 'no' },
  { say: 'guide.nobody', clue: 3, card: 'ball', holder: ENVELOPE, mark: 'yes' },
  { say: 'guide.check', clue: 3, action: 'check' },
  { say: 'guide.answer', clue: 3, action: 'answer' },
];
