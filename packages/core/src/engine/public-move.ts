import type { Game, GameTypes, PartOfMove } from './game.js';
import { copy } from './json.js';

/** A copy of what a spectator may know of a move. Even a type can be a secret, so by default it is `null`. */
export function publicMoveOf<Types extends GameTypes>(
  game: Game<Types>,
  move: Types['move'] | undefined,
): PartOfMove<Types['move']> | null {
  return (move && copy(game.tableRules?.publicMove?.(copy(move)))) ?? null;
}
