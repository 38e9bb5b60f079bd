import type { GameTypes, MatchRecord, PartOfMove, Viewer } from '../engine/index.js';
import type { Seat } from './seats.js';

export interface SessionState<Move, View> {
  readonly seat: Viewer;
  /** `null` in a lobby. */
  readonly view: View | null;
  /** The moves to offer to that seat now. */
  readonly moves: Move[];
}

/** One seat's side of a game. Only the session knows where the match and the bots run. */
export interface Session<Move, View> {
  readonly current: SessionState<Move, View>;
  /** Calls the listener after each change. Returns a function that unsubscribes. */
  subscribe(listener: (current: this['current']) => void): () => void;
  /** Moves are taken in the order sent. Rejects with `IllegalMoveError`, and changes nothing. */
  play(move: Move): Promise<void>;
  close(): void;
}

/** Who plays, and the game so far. */
export interface SeatedGame<Types extends GameTypes> {
  readonly seats: readonly Seat[];
  readonly record: MatchRecord<Types>;
}

/** What a board is drawn from, in play or in a review. */
export interface BoardState<Types extends GameTypes> extends SessionState<
  Types['move'],
  Types['view']
> {
  readonly view: Types['view'];
  readonly seats: readonly Seat[];
  /** Each seat's own view, only in a review that shows every secret. */
  readonly everyView?: readonly Types['view'][];
}

/** Why a page's own bot does not play. */
export interface BotFault {
  readonly name: string;
  readonly reason: 'absent' | 'threw' | 'slow' | 'illegal';
}

/** Plain JSON, with no secret of another seat until the game is over. */
export interface TableState<Types extends GameTypes> extends BoardState<Types> {
  /** The spectator's view, for the page's events. */
  readonly publicView: Types['view'];
  /** The seat that made the last move, or `null` if none was made in this session. */
  readonly lastMover: number | null;
  /** What a spectator may know of that move. */
  readonly lastMove: PartOfMove<Types['move']> | null;
  /** Set if that move was the first that a stand-in made for a page's own bot. */
  readonly botFault?: BotFault;
  /** The person who must take the screen before play goes on. */
  readonly awaited: number | null;
  /** `null` until the game is over. */
  readonly finalRecord: MatchRecord<Types> | null;
}

/** Where a guided game has got to. */
export interface Guide {
  /** The place in its script, counted from 0. */
  readonly step: number;
  /** Goes on from a step that has no move. */
  next(): void;
  /** Drops the script. The game goes on freely from where it is. */
  leave(): void;
}

/** The session through which a game's element plays. */
export interface TableSession<Types extends GameTypes> extends Session<
  Types['move'],
  Types['view']
> {
  readonly current: TableState<Types>;
  /** Only while a script is being followed. */
  readonly guide?: Guide;
  /** The awaited person has the screen. */
  takeScreen(): Promise<void>;
  /** Milliseconds between the moves that nobody presses for. With `null` they wait. */
  setBeat(beat: number | null): void;
  /** The whole game, for a save or a code. Offered only where this device holds every secret. */
  save?(): SeatedGame<Types>;
  /** The same seats and options, with a fresh deal. */
  rematch?(): SeatedGame<Types>;
}
