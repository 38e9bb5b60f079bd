export * from './board.js';
export * from './cards.js';
export { deadEnd, type DeadEndTypes } from './game.js';
export { leaningOf, leaningsOf } from './leanings.js';
export { isSeated, pathOf, stepsToDoor, stepsToTraps } from './movement.js';
export type { DeadEndMove } from './moves.js';
export type { DeadEndEntry } from './state.js';
export type { DeadEndView } from './view.js';
