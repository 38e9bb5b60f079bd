// What the site's teacher page needs to make puzzles and print them. It is not published.
export { inSlices } from '../../base/slices.js';
export { DECKS } from '../../clue-shared/decks.js';
export { readNotes } from '../../clue-shared/notation.js';
export { cardList, renderProof } from '../../clue-shared/notebook/proof.js';
export { assessNotes, isSolvable, makeAssessedPuzzle } from './assessed-puzzle.js';
export type { AssessedPuzzle, SolvablePuzzle } from './assessed-puzzle.js';
export { LEVELS } from './levels.js';
export {
  describeFault,
  whyUnsolvable,
  lineOf,
  openingOf,
  puzzleTextOf,
  puzzleTranslator,
  type PuzzleText,
} from './puzzle-text.js';
export { withoutObviousSteps } from './slides.js';
