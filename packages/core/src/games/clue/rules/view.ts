import { entriesOf, type TableView } from '../../../engine/index.js';
import type { Card, Room, Suspect, Theory, Weapon } from './cards.js';
import type { Pawns } from './movement.js';
import type { ClueEntry, ClueState } from './state.js';

export interface ClueView extends TableView {
  /** Each seat's suspect. */
  suspects: readonly Suspect[];
  /** The seats, in turn order. */
  order: readonly number[];
  /** The seat whose turn it is. While others answer a suggestion, it is not `toMove`. */
  turn: number;
  hand: readonly Card[];
  handSizes: number[];
  /** `null` for a pawn that has left the board. */
  pawns: Pawns;
  weapons: Record<Weapon, Room>;
  /** Seats that accused wrongly. */
  out: readonly number[];
  die: number | null;
  /** The suggestion being answered. */
  suggestion: Theory | null;
  log: ClueEntry[];
  /** `null` until the game is over. */
  revealed: { envelope: Theory; hands: readonly (readonly Card[])[] } | null;
}

const faceDown = new WeakMap<ClueEntry, ClueEntry>();

/** The same object each time, so that comparing two views need not look inside it. */
function withoutCard(entry: ClueEntry & { type: 'show' }): ClueEntry {
  let hidden = faceDown.get(entry);
  if (!hidden) faceDown.set(entry, (hidden = { ...entry, card: null }));
  return hidden;
}

export function view(state: ClueState, table: TableView): ClueView {
  const { suspects, order, turn, hands, envelope, pawns, weapons, out, die } = state;
  const { seat, players, step, phase, toMove, outcome } = table;
  return {
    seat,
    players,
    step,
    phase,
    toMove,
    outcome,
    suspects,
    order,
    turn,
    hand: seat === 'spectator' ? [] : (hands[seat] ?? []),
    handSizes: hands.map((hand) => hand.length),
    pawns,
    weapons,
    out,
    die,
    suggestion: state.question?.theory ?? null,
    log: entriesOf(state.history).map((entry) =>
      entry.type === 'show' && seat !== entry.seat && seat !== entry.to
        ? withoutCard(entry)
        : entry,
    ),
    revealed: outcome && { envelope, hands },
  };
}
