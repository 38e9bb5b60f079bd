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
export { freshSeed } from '../../packages/core/src/match/chance.js';
export { DECKS } from '../../packages/elements/src/clue-board/decks.js';
export { readNotes } from '../../packages/elements/src/clue-notebook/keeping.js';
export { LEVELS } from '../../packages/elements/src/deduction-puzzle/dialogs.js';
export * from '../../packages/elements/src/deduction-puzzle/riddle.js';
export { briefly } from '../../packages/elements/src/deduction-puzzle/slides.js';
export * from '../../packages/elements/src/deduction-puzzle/telling.js';
export { inSlices } from '../../packages/elements/src/host/slices.js';
export { cardList, renderProof } from '../../packages/elements/src/notebook/proof.js';
