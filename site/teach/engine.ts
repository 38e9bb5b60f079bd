// The site is built beside the packages, and so may use more of them than they export.
export {
  CASE_LIMITS,
  DECK_LIMITS,
  DeckError,
  decodeTable,
} from '../../packages/core/src/deduction/index.js';
export {
  formatDeckLine,
  parseDeck,
  type Categories,
} from '../../packages/core/src/deduction/index.js';
export { freshSeed } from '../../packages/core/src/engine/random.js';
export { DECKS } from '../../packages/elements/src/clue-shared/decks.js';
export { readNotes } from '../../packages/elements/src/tools/notebook/storage.js';
export { LEVELS } from '../../packages/elements/src/tools/puzzle/dialogs.js';
export * from '../../packages/elements/src/tools/puzzle/assessed-puzzle.js';
export { briefly } from '../../packages/elements/src/tools/puzzle/slides.js';
export * from '../../packages/elements/src/tools/puzzle/puzzle-text.js';
export { inSlices } from '../../packages/elements/src/base/slices.js';
export { cardList, renderProof } from '../../packages/elements/src/clue-shared/notebook/proof.js';
