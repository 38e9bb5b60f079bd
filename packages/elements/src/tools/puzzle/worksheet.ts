// What the site's pages for teachers and pupils need. It is not published.
export { inSlices } from '../../base/slices.js';
export { DECKS, deckNamed } from '../../clue-shared/decks.js';
export { readNotes } from '../../clue-shared/notation.js';
export { cardList, renderProof } from '../../clue-shared/notebook/proof.js';
export { Attempt } from './attempt.js';
export { ClassPuzzle, type ClassWork as PuzzleInClass } from './class-puzzle.js';
export { cluePicture } from './clue-picture.js';
export { LEVELS } from './levels.js';
export {
  describeFault,
  endOfStory,
  whyUnsolvable,
  lineOf,
  openingOf,
  puzzleTextOf,
  puzzleTranslator,
  type PuzzleText,
} from './puzzle-text.js';
export { renderCast } from './story-heading.js';
export { withoutObviousSteps } from './slides.js';
