export * from './rules/cards.js';
export { CHARACTERS, FORBIDDEN_TOPICS, type Character } from './rules/characters.js';
export { bakerStreet } from './game.js';
export type { BakerStreetTypes } from './rules/definition.js';
export type { BakerStreetMove } from './rules/moves.js';
export * from './analysis/hand-inference.js';
export { afterAssist, costOfImpossible, isAbout } from './rules/scoring.js';
export type { About, BakerStreetEntry, MoveReason, Told } from './rules/state.js';
export type { BakerStreetView, HeldView, PileView } from './rules/view.js';
