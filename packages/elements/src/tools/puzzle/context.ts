import type { Attempt } from './attempt.js';
import type { PuzzleGuide } from './guide.js';
import type { Dialog } from './open-dialog.js';
import type { PuzzleText } from './puzzle-text.js';

/** All that a part of the puzzle needs to draw itself, and to act. */
export interface PuzzleContext extends PuzzleText {
  attempt: Attempt;
  dialog?: Dialog;
  learner?: string;
  /** Only while the first puzzle is being taught. */
  guide?: PuzzleGuide;
  /** Starts the guide afresh, or leaves it for the page's own puzzle. */
  startGuide(isOn: boolean): void;
  /** Whether all the clues are shown: on a narrow screen in place of the grid, and at the end in place of the reveal. */
  isListing: boolean;
  list(isOn: boolean): void;
  /** Missing where the work is marked, as a link would open a second copy to practise on. */
  link?: string;
  /** Changes the attempt, closes any dialog, and saves. */
  act(change: () => void): void;
  show(dialog?: Dialog): void;
  /** With no cards, the pupil gives up. */
  answer(cards?: string[]): void;
  /** Missing where the page has set this very puzzle. */
  another?(level: number): void;
  /** Missing where the page forbids it. */
  fullScreen?(): void;
  isFullScreen: boolean;
}
