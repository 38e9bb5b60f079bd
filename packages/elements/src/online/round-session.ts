import { copy, IllegalMoveError, Listeners } from '@deerstalker/core/engine';
import { TableError, unpackMoves, type Frame, type OnlineSeat } from '@deerstalker/core/online';
import type { Seat, TableSession, TableState } from '@deerstalker/core/session';
import type { BoardTypes } from '../table/presenter.js';
import type { TableClient } from './client/table-client.js';

/** In milliseconds. A move that is answered sooner needs no word on its sending. */
const NOTICEABLE = 300;

function seatOf(seat: OnlineSeat, isOwn: boolean): Seat {
  if (seat.kind === 'bot') return { level: seat.level };
  return { name: (seat.kind === 'person' && seat.name) || undefined, isRemote: !isOwn };
}

/** One game at an online table, as the session through which an element plays. */
export class RoundSession implements TableSession<BoardTypes> {
  readonly round: number;
  /** A move that has been on its way for a noticeable time. */
  lateMove: BoardTypes['move'] | undefined;

  readonly #client: TableClient;
  readonly #onFault: (error: TableError) => void;
  readonly #listeners = new Listeners<[TableState<BoardTypes>]>();
  #frame: Frame;
  #current: TableState<BoardTypes>;

  constructor(client: TableClient, frame: Frame, onFault: (error: TableError) => void) {
    this.round = frame.roster.round;
    this.#client = client;
    this.#onFault = onFault;
    this.#frame = frame;
    this.#current = this.#state();
  }

  get current(): TableState<BoardTypes> {
    return this.#current;
  }

  subscribe(listener: (current: TableState<BoardTypes>) => void): () => void {
    return this.#listeners.add(listener);
  }

  async play(move: BoardTypes['move']): Promise<void> {
    const timer = setTimeout(() => this.#setLateMove(move), NOTICEABLE);
    try {
      await this.#client.play(move);
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      this.#onFault(error);
      throw new IllegalMoveError('not-allowed', move, this.#current.view.phase);
    } finally {
      clearTimeout(timer);
      if (this.lateMove === move) this.#setLateMove(undefined);
    }
  }

  /** Takes a later frame of the same round. */
  show(frame: Frame): void {
    this.#frame = frame;
    this.#listeners.notify((this.#current = this.#state()));
  }

  async takeScreen(): Promise<void> {
    // Each person has a screen of their own.
  }

  setBeat(): void {
    // The server paces the game.
  }

  close(): void {
    this.#listeners.clear();
  }

  #setLateMove(move: BoardTypes['move'] | undefined): void {
    this.lateMove = move;
    this.show(this.#frame);
  }

  #state(): TableState<BoardTypes> {
    const { seat, view, publicView, moves, roster, lastMover, lastMove, record } = this.#frame;
    return {
      seat,
      view: view as BoardTypes['view'],
      moves: this.lateMove ? [] : unpackMoves(moves),
      seats: roster.seats.map((each, index) => seatOf(each, index === seat)),
      // A copy, as the page may change what its events carry, and the next patch builds on this.
      publicView: copy(publicView as BoardTypes['view']),
      lastMover,
      lastMove: copy(lastMove ?? null),
      awaited: null,
      finalRecord: record as TableState<BoardTypes>['finalRecord'],
    };
  }
}
