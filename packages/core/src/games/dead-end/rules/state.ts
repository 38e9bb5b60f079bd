import type { RandomState, History } from '../../../engine/index.js';
import type { Square } from './board.js';
import { HEIRS, type Card, type Heir, type Trap, type TrapCard } from './cards.js';
import type { Pawns } from './movement.js';

export type DeadEndEntry = { seat: number } & (
  | { type: 'roll'; dice: readonly number[] }
  /** The portrait that now hangs, by the seat's choice or because the favourite died. */
  | { type: 'portrait'; heir: Heir; chosen: boolean }
  | { type: 'move'; heir: Heir; steps: number; path: Square[] }
  | { type: 'lostDie' | 'out' }
  | { type: 'detective'; stepsLeft: number }
  /** `card`, and `bluff` (a card in hand would have served), are `null` for others until the end. */
  | { type: 'draw'; heir: Heir; trap: Trap; card: TrapCard | null; bluff: boolean | null }
  /** `bluff` (the drawn card would have served) is `null` for others until the end. */
  | { type: 'keep'; heir: Heir; trap: Trap; bluff: boolean | null }
  /** `owner` is `null` for a card that lies face down. */
  | { type: 'spring'; heir: Heir; trap: Trap; card: TrapCard; owner: number | null }
);

export interface DeadEndState {
  readonly random: RandomState;
  readonly owners: Record<Heir, number>;
  /** In a game of two, the Character cards that not even their owner has seen. */
  readonly faceDown: readonly Heir[];
  readonly pawns: Pawns;
  /** Whether seated heirs still go first, and traps are shut. Absent in rules version 1. */
  readonly opening?: boolean;
  /** Of living heirs. The first hangs above the fireplace. */
  readonly portraits: readonly Heir[];
  readonly favourite: Heir;
  /** Top card first. */
  readonly pile: readonly Card[];
  readonly discards: readonly Card[];
  /** Each seat's trap cards, the newest last. */
  readonly hands: readonly (readonly TrapCard[])[];
  /** His steps from the front door. */
  readonly detective: number;
  readonly turn: number;
  readonly roll: readonly number[];
  /** The dice not yet used. */
  readonly dice: readonly number[];
  /** The heir moved last in this turn. */
  readonly moved: Heir | null;
  readonly history: History<DeadEndEntry>;
}

export function livingHeirs({ pawns }: Pick<DeadEndState, 'pawns'>): Heir[] {
  return HEIRS.filter((heir) => pawns[heir]);
}

/** With two players, nobody is ever out. */
export function isOut({ owners, pawns, hands }: DeadEndState, seat: number): boolean {
  return hands.length > 2 && !HEIRS.some((heir) => owners[heir] === seat && pawns[heir]);
}

export function handInTurn({ hands, turn }: DeadEndState): readonly TrapCard[] {
  return hands[turn] as TrapCard[];
}
