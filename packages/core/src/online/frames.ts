// What the server sends.
import type { BotLevel, GameTypes, MatchRecord, PartOfMove, Viewer } from '../engine/index.js';
import type { PackedMoves } from './packed-moves.js';
import type { Patch } from './patch.js';
import type { Refusal } from './refusals.js';

export type OnlineSeat =
  | { kind: 'open' }
  | { kind: 'bot'; level: BotLevel }
  | { kind: 'person'; name: string; isAway: boolean; hasStandIn: boolean; wantsRematch: boolean };

/** What everyone at a table is told of it. */
export interface Roster {
  game: string;
  status: 'lobby' | 'playing' | 'over';
  /** Counts the deals. A move names the one that it is for. */
  round: number;
  seats: OnlineSeat[];
  /** The seat of the person who is acting as host, if they have one. */
  host: number | null;
  spectators: number;
  hints: boolean;
}

/** All that one client knows. */
export interface Frame<Types extends GameTypes = GameTypes> {
  roster: Roster;
  seat: Viewer;
  isHost: boolean;
  /** `null` in the lobby. */
  view: Types['view'] | null;
  publicView: Types['view'] | null;
  moves: PackedMoves;
  lastMover: number | null;
  /** What a spectator may know of the last move. An older server sends none. */
  lastMove?: PartOfMove<Types['move']> | null;
  /** `null` until the game is over. */
  record: MatchRecord<Types> | null;
  /** The seat's own notes, as JSON. */
  notes: string;
}

export interface Point {
  seat: number;
  target: string;
}

/** An empty one is the heartbeat. */
export interface ServerMessage {
  /** Turns the last frame into the next. */
  patch?: Patch;
  /** The ids of the requests that are done, each with its refusal if it had one. */
  replies?: { id?: number; refusal?: Refusal }[];
  point?: Point;
  /** The server closes the socket, and the client must not come back. */
  farewell?: Refusal;
}
