export { CaseError, ENVELOPE, type CaseFile, type Clue, type Fact } from './case-file.js';
export { CASE_LIMITS, checkCase } from './check-case.js';
export { deduce, explain, findConflict } from './checked.js';
export { countDeals, type Deduction } from './count/count-deals.js';
export { cardsIn } from './numbered-case.js';
export { explainFact } from './proof/explain.js';
export type { Constraint, Explanation, Rule, Step } from './proof/step.js';
export { seenFacts } from './seen.js';
export { rankSuggestions, type RankedSuggestion } from './rank-suggestions.js';
