// What a client may send. Every request is checked against one of these schemas.
import * as v from 'valibot';
import { BOT_LEVELS } from '../engine/index.js';
import { BEATS, type Pace } from '../session/index.js';

/** Raised when a client of the version before could not play at this server. */
export const PROTOCOL = 1;

/** In bytes, for a message on the socket and for the body of an HTTP request. */
export const LARGEST_MESSAGE = 8192;
/** In characters of JSON. */
export const LONGEST_NOTES = 4000;
/** In milliseconds, how often the server asks whether a client is still there. */
export const HEARTBEAT = 8000;

/** The one type of Colyseus message that is used. It holds JSON. */
export const MESSAGE_TYPE = 0;
/** 128 bits. */
export const TOKEN = /^[\da-f]{32}$/;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const level = v.picklist(BOT_LEVELS);
const seatKind = v.picklist(['person', ...BOT_LEVELS]);
/** The schema's own message would quote it. */
export const token = v.pipe(v.string(), v.regex(TOKEN, 'it is not a token'));

export type SeatKind = v.InferOutput<typeof seatKind>;

export const newTableRequest = v.strictObject({
  protocol: count,
  game: v.string(),
  seats: v.array(seatKind),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
  hints: v.optional(v.boolean(), true),
  pace: v.optional(v.picklist(Object.keys(BEATS) as Pace[]), 'quick'),
  autoStart: v.optional(v.boolean(), true),
});

export type NewTableRequest = v.InferOutput<typeof newTableRequest>;

export const connectionRequest = v.strictObject({
  protocol: count,
  code: v.string(),
  /** Lets someone who has a seat past the limit on wrong codes. */
  token: v.optional(token),
  /** What the client can draw: a game, and its newest rules version. */
  game: v.optional(v.strictObject({ id: v.string(), rules: count })),
});

export type ConnectionRequest = v.InferOutput<typeof connectionRequest>;

/** Where to open the socket. It holds no secret: a client says who it is on the socket. */
export interface SocketAddress {
  /** The process that has the table, where that may not be the one that was asked. */
  server?: string;
  path: string;
}

export function request<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

const tableRequest = v.variant('type', [
  /** A newcomer brings a token of their own, so that a join can be sent again and take one seat. */
  request('join', { token, isNew: v.boolean(), name: v.optional(v.string()) }),
  request('move', { round: count, step: count, move: v.unknown() }),
  request('notes', { round: count, notes: v.pipe(v.string(), v.maxLength(LONGEST_NOTES)) }),
  /** A piece's id, or a place on the board. It is never shown as text. */
  request('point', {
    target: v.pipe(v.string(), v.regex(/^([a-z]{1,20}\d?|-?\d{1,3},-?\d{1,3})$/i)),
  }),
  request('standIn', { seat: count, level }),
  request('rematch', { round: count }),
  request('leave', {}),
  request('ping', {}),
  // The host's.
  request('setSeat', { seat: count, kind: seatKind }),
  request('addSeat', {}),
  request('dropSeat', { seat: count }),
  request('setHints', { hints: v.boolean() }),
  request('start', { round: count, level }),
  request('reopen', {}),
]);

export type TableRequest = v.InferOutput<typeof tableRequest>;

/** A message with an `id` is answered. */
export const clientMessage = v.strictObject({ id: v.optional(count), request: tableRequest });
