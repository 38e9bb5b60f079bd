import { trapAt, type Square } from './board.js';
import { springs, type Heir, type Trap, type TrapCard } from './cards.js';
import { endsOf, movableHeirs } from './movement.js';
import { handInTurn, type DeadEndState } from './state.js';

export type DeadEndMove =
  | { type: 'roll' }
  | { type: 'changePortrait' }
  | { type: 'keepPortrait' }
  /** `steps` is one die, or on doubles their total. */
  | { type: 'move'; heir: Heir; steps: number; to: Square }
  | { type: 'spring'; card: TrapCard }
  | { type: 'draw' }
  | { type: 'keep' };

type PawnMove = Extract<DeadEndMove, { type: 'move' }>;

/** The counts by which a pawn may be moved now, least first. */
export function stepCountsOf({ dice: [one, other] }: Pick<DeadEndState, 'dice'>): number[] {
  if (!one || !other) return one ? [one] : [];
  return one === other ? [one, 2 * one] : [Math.min(one, other), Math.max(one, other)];
}

/** There can be a thousand, so a move that is being checked narrows the search to its own kind. */
function pawnMoves(state: DeadEndState, like?: PawnMove): DeadEndMove[] {
  const counts = stepCountsOf(state);
  const moves: DeadEndMove[] = [];
  for (const heir of movableHeirs(state)) {
    if (heir === state.moved || (like && heir !== like.heir)) continue;
    for (const steps of counts) {
      if (like && steps !== like.steps) continue;
      for (const to of endsOf(state, heir, steps, like?.to))
        moves.push({ type: 'move', heir, steps, to });
    }
  }
  return moves;
}

/** The trap on which the pawn just moved stands. */
export function trapInPlay({
  pawns,
  moved,
}: Pick<DeadEndState, 'pawns' | 'moved'>): Trap | undefined {
  const square = moved && pawns[moved];
  return square ? trapAt(square) : undefined;
}

export function matching(state: DeadEndState, cards: readonly TrapCard[]): TrapCard[] {
  return cards.filter((card) => springs(card, trapInPlay(state) as Trap));
}

type Moves = (state: DeadEndState, phase: string, like?: DeadEndMove) => DeadEndMove[];

export const MOVES: Record<DeadEndMove['type'], Moves> = {
  roll: () => [{ type: 'roll' }],
  keepPortrait: () => [{ type: 'keepPortrait' }],
  changePortrait: () => [{ type: 'changePortrait' }],
  move: (state, _, like) => pawnMoves(state, like?.type === 'move' ? like : undefined),
  draw: () => [{ type: 'draw' }],
  keep: () => [{ type: 'keep' }],
  // After drawing, only the card just drawn may be played.
  spring: (state, phase) =>
    [...new Set(matching(state, handInTurn(state).slice(phase === 'deciding' ? -1 : 0)))].map(
      (card) => ({ type: 'spring', card }),
    ),
};
