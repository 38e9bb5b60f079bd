import { entriesOf, type TableView } from '../../../engine/index.js';
import type { Trap, Heir, TrapCard } from './cards.js';
import { HEIRS } from './cards.js';
import type { Pawns } from './movement.js';
import { matching, trapInPlay } from './moves.js';
import { handInTurn, isOut, type DeadEndEntry, type DeadEndState } from './state.js';

export interface DeadEndView extends TableView {
  /** `null` for an heir on the couch. */
  pawns: Pawns;
  /** Whether seated heirs still go first, and traps are shut. Absent in rules version 1. */
  opening?: boolean;
  favourite: Heir;
  /** Who holds each Character card, where the viewer knows: their own, the dead, and all at the end. */
  owners: Partial<Record<Heir, number>>;
  /** `null` until the game is over. */
  faceDown: Heir[] | null;
  /** The viewer's trap cards, the newest last. */
  hand: readonly TrapCard[];
  handSizes: number[];
  /** How many cards it holds. */
  pile: number;
  /** His steps from the front door. */
  detective: number;
  out: number[];
  roll: readonly number[];
  /** The dice not yet used. */
  dice: readonly number[];
  /** The heir moved last in this turn, and the trap that they stand on, if any. */
  moved: Heir | null;
  trap: Trap | null;
  /** Whether the draw that brought the detective was made with a card for the trap in hand. */
  lastBluff: boolean;
  log: DeadEndEntry[];
}

function hideBluff(entry: DeadEndEntry): DeadEndEntry {
  if (entry.type === 'draw') return { ...entry, card: null, bluff: null };
  return entry.type === 'keep' ? { ...entry, bluff: null } : entry;
}

export function view(state: DeadEndState, table: TableView): DeadEndView {
  const { pawns, favourite, owners, faceDown, hands, detective, roll, dice, moved } = state;
  const { seat, outcome } = table;
  const known = HEIRS.filter(
    (heir) => outcome || (!faceDown.includes(heir) && (owners[heir] === seat || !pawns[heir])),
  );
  return {
    ...table,
    pawns,
    ...(state.opening !== undefined && { opening: state.opening }),
    favourite,
    owners: Object.fromEntries(known.map((heir) => [heir, owners[heir]])),
    faceDown: outcome && HEIRS.filter((heir) => faceDown.includes(heir)),
    hand: seat === 'spectator' ? [] : (hands[seat] ?? []),
    handSizes: hands.map((hand) => hand.length),
    pile: state.pile.length,
    detective,
    out: [...hands.keys()].filter((each) => isOut(state, each)),
    roll,
    dice,
    moved,
    trap: trapInPlay(state) ?? null,
    lastBluff: !detective && matching(state, handInTurn(state)).length > 0,
    log: entriesOf(state.history).map((entry) =>
      outcome || entry.seat === seat ? entry : hideBluff(entry),
    ),
  };
}
