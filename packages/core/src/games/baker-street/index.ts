export * from './cards.js';
export { CHARACTERS, UNSPOKEN, type Character } from './characters.js';
export { bakerStreet, type BakerStreetTypes } from './game.js';
export type { Grounds } from './grounds.js';
export type { BakerStreetMove } from './moves.js';
export * from './outlook.js';
export { afterAssist, costOfImpossible, isAbout } from './reckoning.js';
export type { About, BakerStreetEntry, Told } from './state.js';
export type { BakerStreetView, HeldView, PileView } from './view.js';
