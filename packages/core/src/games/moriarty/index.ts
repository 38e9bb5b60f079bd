export { ghostOf, misfitOf, type Attachment, type Misfit } from './attaching.js';
export { CHARACTERS, DECK, type Card, type Character } from './cards.js';
export { isProtected, isRescuing, pieceInTurn, type Piece } from './field.js';
export { moriarty, type MoriartyTypes } from './game.js';
export { cornerOf, HOME, sharedEdge, type Point, type Pose } from './geometry.js';
export { hintFor, type Aim, type Hint } from './hint.js';
export type { MoriartyMove } from './moves.js';
export { gainOf, suitedBy, weakLinks } from './stakes.js';
export type { MoriartyEntry } from './state.js';
export { isEvidence, STACKS, TILES, tilesOf, type Kind, type Stack, type Tile } from './tiles.js';
export type { MoriartyView } from './view.js';
export {
  crimesIn,
  groupOf,
  isOrphan,
  linksOf,
  threadsIn,
  tilesIn,
  unsolvedIn,
  type Web,
} from './web.js';
