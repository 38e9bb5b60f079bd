export * from './frames.js';
export { HostedMatch } from './hosted-match.js';
export { packMoves, unpackMoves } from './packed-moves.js';
export { applyPatch, diff, type Patch } from './patch.js';
export * from './refusals.js';
export * from './requests.js';
export { readTableCode, spacedTableCode, TABLE_CODE_LENGTH } from './table-code.js';
