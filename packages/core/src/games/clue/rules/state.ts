import type { RandomState, History } from '../../../engine/index.js';
import type { Place } from './board.js';
import type { Card, Room, Suspect, Theory, Weapon } from './cards.js';
import type { Pawns } from './movement.js';

export type ClueEntry = { seat: number } & (
  | { type: 'roll'; die: number }
  | { type: 'move'; path: Place[] }
  | { type: 'passage'; to: Room }
  | { type: 'wait' | 'pass' | 'undisproved' }
  | ({ type: 'suggest' } & Theory)
  /** `card` is `null` for all but the two who saw it. */
  | { type: 'show'; to: number; card: Card | null }
  | ({ type: 'accuse'; right: boolean } & Theory)
);

export interface ClueState {
  readonly random: RandomState;
  /** Each seat's suspect. */
  readonly suspects: readonly Suspect[];
  /** The seats, in turn order. */
  readonly order: readonly number[];
  readonly hands: readonly (readonly Card[])[];
  readonly envelope: Theory;
  readonly pawns: Pawns;
  readonly weapons: Record<Weapon, Room>;
  /** Seats that accused wrongly. */
  readonly out: readonly number[];
  /** Seats whose pawn was brought to another room since their last turn. */
  readonly summoned: readonly number[];
  /** The seat whose turn it is. */
  readonly turn: number;
  readonly die: number | null;
  /** Where the roll can go, while the pawn waits to move. */
  readonly routes: readonly (readonly number[])[];
  /** The suggestion under way, and the seat that must answer it. */
  readonly question: { theory: Theory; asked: number } | null;
  readonly history: History<ClueEntry>;
}

export function suspectInTurn({ suspects, turn }: ClueState): Suspect {
  return suspects[turn] as Suspect;
}

export function placeInTurn(state: ClueState): Place {
  return state.pawns[suspectInTurn(state)] as Place;
}

export function leftOf({ order }: Pick<ClueState, 'order'>, seat: number): number {
  return order[(order.indexOf(seat) + 1) % order.length] as number;
}

/** The seat that must answer a suggestion, or else the one whose turn it is. */
export function seatToMove({ question, turn }: ClueState): number {
  return question ? question.asked : turn;
}
