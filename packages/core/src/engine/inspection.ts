// What `deerstalker/testing` needs to look at a game's secrets.
export { checkMove } from './check-move.js';
export { legalMovesOf, outcomeOf, positionOf, sharedViewOf, startStatechart } from './position.js';
export type { Position } from './position.js';
export { checkGame } from './setup.js';
