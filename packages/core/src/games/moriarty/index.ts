export {
  posesAfter,
  whyNotAttachable,
  type Attachment,
  type AttachRefusal,
} from './rules/attaching.js';
export { CHARACTERS, DECK, type Card, type Character } from './rules/cards.js';
export { isProtected, isRescuing, pieceInTurn, type Piece } from './rules/board-state.js';
export { moriarty } from './game.js';
export type { MoriartyTypes } from './rules/definition.js';
export { cornerOf, ORIGIN, sharedEdge, type Point, type Pose } from './rules/geometry.js';
export { hintFor, nextStepFor, type Aim, type Hint, type Step } from './bots/hint.js';
export { chainOf } from './analysis/chain.js';
export type { MoriartyMove } from './rules/moves.js';
export { bordersJoining, gainOf, suitedBy, weakLinks } from './analysis/move-effects.js';
export type { MoriartyEntry } from './rules/state.js';
export {
  isEvidence,
  STACKS,
  TILES,
  tilesOf,
  type Kind,
  type Stack,
  type Tile,
} from './rules/tiles.js';
export type { MoriartyView } from './rules/view.js';
export {
  crimesIn,
  groupOf,
  isOrphan,
  linksOf,
  solvedPathsIn,
  tilesIn,
  unsolvedIn,
  type Web,
} from './rules/web.js';
export { EXPERT_WIN_PERCENT } from './bots/win-rates.js';
export { judge } from './bots/judge.js';
export { summarise } from './bots/turning-points.js';
