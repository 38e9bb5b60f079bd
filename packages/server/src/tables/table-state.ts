import { dealRecord } from '@deerstalker/core/engine';
import type { BotLevel, Setup } from '@deerstalker/core/engine';
import { TableError, type NewTableRequest, type SeatKind } from '@deerstalker/core/online';
import type { Pace } from '@deerstalker/core/session';
import { gameOf } from './known-games.js';
import { drawSecret } from './secrets.js';

/** With neither a `level` nor a `holder`, a seat is open. With both, a bot stands in. */
export interface StoredSeat {
  readonly level?: BotLevel;
  /** The hash of its person's token. */
  readonly holder?: string;
  /** Left out until that person first joins. */
  readonly name?: string;
  readonly notes?: string;
  readonly wantsRematch?: boolean;
}

/** A table, apart from its moves. It is stored as JSON, so a change of shape needs a migration. */
export interface TableState {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly hints: boolean;
  readonly pace: Pace;
  /** Whether the game starts as soon as every person's seat is taken. */
  readonly autoStart: boolean;
  readonly seats: readonly StoredSeat[];
  /** The hash of the host's token. */
  readonly owner: string;
  /** The hashes of the tokens of those whom the host removed last. */
  readonly removed: readonly string[];
  readonly round: number;
  /** `null` in the lobby. */
  readonly setup: Setup<object> | null;
}

/** The fields of a setup that only the server fills in. */
const SERVER_FIELDS = ['seed', 'generator', 'players', 'rules'];

export function emptySeat(kind: SeatKind): StoredSeat {
  return kind === 'person' ? {} : { level: kind };
}

export function seatOf({ seats }: TableState, holder: string | undefined): number | undefined {
  const seat = holder ? seats.findIndex((each) => each.holder === holder) : -1;
  return seat < 0 ? undefined : seat;
}

/** Whether the table has given out the token with this hash, and not taken it back. */
export function knows(state: TableState, holder: string): boolean {
  return holder === state.owner || seatOf(state, holder) !== undefined;
}

/** A fresh deal. Throws a `SetupError` if the options do not suit the game or the seats. */
export function drawSetup(state: TableState): Setup<object> {
  const secret = { generator: 'chacha20', seed: drawSecret() } as const;
  const request = { ...state.options, ...secret, players: state.seats.length };
  return dealRecord(gameOf(state), request).setup;
}

/** The first person's seat is kept for the host. */
export function newTable(request: NewTableRequest, owner: string): TableState {
  const { game, seats: kinds, options, hints, pace, autoStart } = request;
  const forbidden = SERVER_FIELDS.find((field) => options[field] !== undefined);
  if (forbidden) {
    throw new TableError('bad-setup', `An online table takes no "${forbidden}" from a client.`);
  }
  const first = kinds.indexOf('person');
  const seats = kinds.map((kind, seat) => (seat === first ? { holder: owner } : emptySeat(kind)));
  const unplayed = { removed: [], round: 0, setup: null };
  const state = { game, options, hints, pace, autoStart, seats, owner, ...unplayed };
  drawSetup(state);
  return state;
}
