import type { MoriartyMove } from './moves.js';
import type { Tile } from './tiles.js';
import type { MoriartyView } from './view.js';

/** What a plan achieves. */
export type Aim =
  | { type: 'solve' | 'protect' | 'reachMoriarty' | 'prepare'; tile: Tile }
  | { type: 'rescue' | 'safety' | 'wait' };

export interface Hint {
  /** From now to the end of the turn, or to the next draw. */
  moves: MoriartyMove[];
  aims: Aim[];
}

export function hintFor(_view: MoriartyView, legalMoves: readonly MoriartyMove[]): Hint {
  return { moves: legalMoves.slice(0, 1), aims: [{ type: 'wait' }] };
}
