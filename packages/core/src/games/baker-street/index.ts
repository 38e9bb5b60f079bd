export * from './rules/cards.js';
export { CHARACTERS, UNSPOKEN, type Character } from './rules/characters.js';
export { bakerStreet, type BakerStreetTypes } from './game.js';
export type { Grounds } from './rules/move-reasons.js';
export type { BakerStreetMove } from './rules/moves.js';
export * from './analysis/hand-inference.js';
export { afterAssist, costOfImpossible, isAbout } from './rules/scoring.js';
export type { About, BakerStreetEntry, Told } from './rules/state.js';
export type { BakerStreetView, HeldView, PileView } from './rules/view.js';
