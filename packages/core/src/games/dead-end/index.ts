export * from './rules/board.js';
export * from './rules/cards.js';
export { deadEnd } from './game.js';
export type { DeadEndTypes } from './rules/definition.js';
export { intentOf, countIntents } from './analysis/move-intent.js';
export { areTrapsShut, isSeated, pathOf, stepsToDoor, stepsToTraps } from './rules/movement.js';
export type { DeadEndMove } from './rules/moves.js';
export type { DeadEndEntry } from './rules/state.js';
export type { DeadEndView } from './rules/view.js';
