export * from './board.js';
export * from './cards.js';
export { caseFileOf } from './case-file.js';
export { CLASSIC_DECK } from './deck.js';
export { clue, type ClueTypes } from './game.js';
export { stepsToRoom } from './movement.js';
export type { ClueMove } from './moves.js';
export type { ClueEntry } from './state.js';
export type { ClueView } from './view.js';
