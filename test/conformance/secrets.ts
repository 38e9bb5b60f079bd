import type { Random, GameTypes, Viewer } from '../../packages/core/src/engine/index.js';
import type { Position } from '../../packages/core/src/engine/position.js';

/** What the conformance suite must be told about a game: the default export of `games/<id>.ts`. */
export interface Secrets<Types extends GameTypes = GameTypes> {
  /** Options to play with, beside the defaults. */
  variants?(players: number): Partial<Types['options']>[];
  /** The name of every card and piece, wherever it lies, in any order. */
  pieces(state: Types['state']): string[];
  /** What `pieces` must give, from the rulebook. */
  box(players: number): string[];
  /** The state with all that the viewer cannot know drawn afresh: cards, chance and history. */
  redeal(position: Position<Types>, viewer: Viewer, random: Random): Types['state'];
}
