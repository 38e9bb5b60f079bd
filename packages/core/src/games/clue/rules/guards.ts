import { sameValue } from '../../../engine/index.js';
import { isRoom, type Place } from './board.js';
import type { Theory } from './cards.js';
import { leftOf, seatToMove, type ClueState } from './state.js';

export function entersRoom(_state: ClueState, { to }: { to: Place }): boolean {
  return isRoom(to);
}

export function everyoneAsked(state: ClueState): boolean {
  return leftOf(state, seatToMove(state)) === state.turn;
}

export function isRight({ envelope }: ClueState, { suspect, weapon, room }: Theory): boolean {
  return sameValue(envelope, { suspect, weapon, room });
}

export function isLastPlayer({ out, order }: ClueState): boolean {
  return out.length === order.length - 1;
}
