import * as v from 'valibot';
import { IllegalMoveError, type IllegalMoveReason } from './errors.js';
import type { GameRules, GameTypes } from './game.js';
import { isObject, sameValue } from './json.js';
import { openTypes, type Position } from './position.js';

function findLegal<Types extends GameTypes>(
  game: GameRules<Types>,
  { state, phase, toMove }: Position<Types>,
  seat: unknown,
  move: unknown,
): Types['move'] | IllegalMoveReason {
  if (toMove === null) return 'game-over';
  if (seat !== toMove) return 'not-your-turn';
  const { moveShapes } = game.rules;
  const type = isObject(move) && move.type;
  const shape = typeof type === 'string' && Object.hasOwn(moveShapes, type) && moveShapes[type];
  if (!shape) return 'malformed';
  if (!openTypes(game, phase).includes(type)) return 'wrong-phase';
  const shaped = v.safeParse(shape, move);
  if (!shaped.success) return 'not-allowed';
  const candidates = game.rules.movesOfType(type, state, phase, shaped.output);
  return candidates.find((legal) => sameValue(legal, shaped.output)) ?? 'not-allowed';
}

/** The legal move that equals this one. Throws an `IllegalMoveError` if there is none. */
export function checkMove<Types extends GameTypes>(
  game: GameRules<Types>,
  position: Position<Types>,
  seat: unknown,
  move: unknown,
): Types['move'] {
  const legal = findLegal(game, position, seat, move);
  if (typeof legal === 'string') throw new IllegalMoveError(legal, move, position.phase);
  return legal;
}
