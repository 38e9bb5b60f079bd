export { CaseError, ENVELOPE, type CaseFile, type Clue, type Fact } from './case-file.js';
export { CASE_LIMITS, checkCase } from './check-case.js';
export { deduce, explain, findConflict } from './checked.js';
export { countDeals, type Deduction } from './count/count-deals.js';
export { cardsIn } from './numbered-case.js';
export { explainFact } from './proof/explain.js';
export type { Constraint, Explanation, Rule, Step } from './proof/step.js';
export { seenFacts } from './seen.js';
export { rankInSteps, rankSuggestions, type RankedSuggestion } from './rank-suggestions.js';
export { formatNotes, usesDeck } from './notation/format.js';
export { NotationError, type NotationFault } from './notation/notation-error.js';
export {
  cardsDealt,
  caseOf,
  handSizes,
  notesOf,
  passersOf,
  playersAfter,
} from './notation/notes.js';
export type { Deck, Entry, Notes, Suggestion } from './notation/notes.js';
export { parseNotes } from './notation/parse.js';
