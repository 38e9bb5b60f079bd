// Each change of who sits where, as a function from one state to the next.
import { SetupError, type BotLevel } from '@deerstalker/core/engine';
import { TableError, type SeatKind } from '@deerstalker/core/online';
import { LONGEST_NAME } from '@deerstalker/core/session';
import { drawSetup, emptySeat, knows, seatOf } from './table-state.js';
import type { StoredSeat, TableState } from './table-state.js';

const REMOVALS_REMEMBERED = 20;

export const REMOVED = { reason: 'removed', message: 'The host has removed you.' } as const;

const isOpen = ({ level, holder }: StoredSeat): boolean => !level && !holder;

export function seatAt({ seats }: TableState, seat: number): StoredSeat {
  const found = seats[seat];
  if (found) return found;
  throw new TableError('malformed', `The seats are 0 to ${seats.length - 1}; got ${seat}.`);
}

export function withSeat(state: TableState, seat: number, change: StoredSeat): TableState {
  return { ...state, seats: state.seats.with(seat, { ...seatAt(state, seat), ...change }) };
}

/** Drops control characters, and the marks that would turn the text around it. */
export function readName(text: string): string {
  const name = text.replace(/[\p{Cc}\s\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  if (name && [...name].length <= LONGEST_NAME) return name;
  throw new TableError('bad-name', `A name has 1 to ${LONGEST_NAME} characters.`);
}

/** Open seats go to bots of this level. */
export function deal(state: TableState, level?: BotLevel): TableState {
  const seats = state.seats.map((seat) =>
    isOpen(seat) ? { level } : { ...seat, notes: undefined, wantsRematch: undefined },
  );
  return { ...state, seats, round: state.round + 1, setup: drawSetup(state) };
}

function dealIfReady(state: TableState): TableState {
  const isReady = state.seats.every(({ level, name }) => level || name !== undefined);
  return state.autoStart && !state.setup && isReady ? deal(state) : state;
}

/** Gives someone their own seat back, or an open one. Anyone else watches, which changes nothing. */
export function join(
  state: TableState,
  { holder, isNew, name }: { holder: string; isNew: boolean; name?: string },
): TableState {
  if (state.removed.includes(holder)) throw new TableError(REMOVED.reason, REMOVED.message);
  if (!isNew && !knows(state, holder))
    throw new TableError('bad-token', 'This token is not that of a seat at this table.');
  const own = seatOf(state, holder);
  if (own === undefined) {
    const open = name ? state.seats.findIndex(isOpen) : -1;
    return dealIfReady(open < 0 ? state : withSeat(state, open, { holder, name }));
  }
  const seat = seatAt(state, own);
  if (seat.name !== undefined && !seat.level) return state;
  return dealIfReady(withSeat(state, own, { name: seat.name ?? name ?? '', level: undefined }));
}

/** In the lobby the seat is opened. In a game a bot stands in, and the token still takes it back. */
export function leave(state: TableState, holder: string): TableState {
  const seat = seatOf(state, holder);
  if (seat === undefined) return state;
  const left = state.setup
    ? withSeat(state, seat, { level: 'casual' })
    : { ...state, seats: state.seats.with(seat, {}) };
  const heir = left.seats.find((each) => each.holder && !each.level)?.holder;
  return holder === state.owner && heir ? { ...left, owner: heir } : left;
}

function withoutHolder(state: TableState, seat: number): TableState {
  const { holder } = seatAt(state, seat);
  if (!holder) return state;
  if (holder === state.owner)
    throw new TableError('not-now', 'The person who made the table cannot be removed.');
  return { ...state, removed: [...state.removed, holder].slice(-REMOVALS_REMEMBERED) };
}

/** Removes whoever has the seat. Once cards are dealt it can go only to a bot, as it has secrets. */
export function setSeat(state: TableState, seat: number, kind: SeatKind): TableState {
  if (state.setup && kind === 'person')
    throw new TableError('not-now', 'A seat can be opened only in the lobby.');
  const cleared = withoutHolder(state, seat);
  return dealIfReady({ ...cleared, seats: state.seats.with(seat, emptySeat(kind)) });
}

/** An option that does not suit the new number of seats goes back to its default. */
function resized(state: TableState): TableState {
  if (state.setup) throw new TableError('not-now', 'Seats are added and dropped in the lobby.');
  try {
    drawSetup(state);
    return dealIfReady(state);
  } catch (error) {
    if (!(error instanceof SetupError && error.field in state.options)) throw error;
    const options = Object.entries(state.options).filter(([field]) => field !== error.field);
    return resized({ ...state, options: Object.fromEntries(options) });
  }
}

export function addSeat(state: TableState): TableState {
  return resized({ ...state, seats: [...state.seats, {}] });
}

/** An option that lists something for each seat loses that seat's. */
export function dropSeat(state: TableState, seat: number): TableState {
  const { length } = state.seats;
  const options = Object.entries(state.options).map(([field, value]) => [
    field,
    Array.isArray(value) && value.length === length ? value.toSpliced(seat, 1) : value,
  ]);
  return resized({
    ...withoutHolder(state, seat),
    seats: state.seats.toSpliced(seat, 1),
    options: Object.fromEntries(options),
  });
}

/** Back to the lobby, where the host starts the next game. */
export function reopen(state: TableState): TableState {
  const seats = state.seats.map((seat) => ({ ...seat, wantsRematch: undefined }));
  return { ...state, seats, round: state.round + 1, setup: null, autoStart: false };
}
