import { setTimeout as sleep } from 'node:timers/promises';
import { IllegalMoveError, Listeners } from '@deerstalker/core/engine';
import type { AnyMove, Game, Viewer } from '@deerstalker/core/engine';
import { HostedMatch, TableError, type Roster } from '@deerstalker/core/online';
import type { Claim, StoredTable, TableStore } from '../store/table-store.js';
import { gameOf } from './known-games.js';
import { type TableState } from './table-state.js';
import { restOfSlot } from './timing.js';

/** Bounds what one table can store. Bots' games take a few hundred. */
const MOST_MOVES = 10_000;

export interface Turn {
  round: number;
  step: number;
  move: unknown;
}

/** Another room has the table, or the database has a change that this one lacks. */
export class LostTableError extends Error {}

/** A table and its game, as a cache of the database. Nothing changes here until it is stored. */
export class Table {
  readonly game: Game;
  readonly claim: Claim;
  readonly changed = new Listeners();
  /** Only a new room, built from the database, can go on. */
  readonly lost = new Listeners();
  readonly #store: TableStore<TableState>;
  #state: TableState;
  #version: number;
  #match: HostedMatch | null;
  #askedAt = performance.now();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    store: TableStore<TableState>,
    { code, state, version }: StoredTable<TableState>,
    room: string,
    moves: unknown[],
  ) {
    this.game = gameOf(state);
    this.claim = { code, room };
    this.#store = store;
    this.#state = state;
    this.#version = version;
    this.#match = this.#matchOf(state, moves as AnyMove[]);
  }

  get state(): TableState {
    return this.#state;
  }

  get match(): HostedMatch | null {
    return this.#match;
  }

  get status(): Roster['status'] {
    if (!this.#match) return 'lobby';
    return this.#match.toMove === null ? 'over' : 'playing';
  }

  /** Resolves when all that was begun is stored or refused. */
  get settled(): Promise<unknown> {
    return this.#queue;
  }

  /** `edit` gets the state as it is once earlier changes are done. It may throw, to refuse. */
  change(edit: (state: TableState) => TableState): Promise<void> {
    return this.#inOrder(async () => {
      const state = edit(this.#state);
      if (state === this.#state) return;
      const { round } = state;
      const isNewRound = round !== this.#state.round;
      const match = isNewRound ? this.#matchOf(state, []) : this.#match;
      const isInPlay = !!match && match.toMove !== null;
      this.#confirm(
        await this.#store.update(this.claim, this.#version, { state, round, isInPlay }),
      );
      this.#version++;
      this.#state = state;
      this.#match = match;
      if (isNewRound) this.#askedAt = performance.now();
      this.changed.notify();
    });
  }

  /**
   * Resolves once the move is stored: to `false` if it had been already.
   * @param seatNow who is moving, asked again after each wait, as a seat can change hands
   * @param slot in milliseconds, for a move whose speed could betray a secret
   */
  async play(seatNow: () => Viewer, turn: Turn, slot: number): Promise<boolean> {
    const { maybeForced = [] } = this.game.tableRules ?? {};
    if (maybeForced.includes((turn.move as AnyMove | null)?.type ?? '')) {
      if (!this.#check(seatNow(), turn)) return false;
      await sleep(restOfSlot(performance.now() - this.#askedAt, slot));
    }
    const isNew = await this.#inOrder(async () => {
      const move = this.#check(seatNow(), turn);
      if (!move) return false;
      this.#confirm(await this.#store.addMove(this.claim, turn.round, turn.step, move));
      this.#match?.play(move);
      this.#askedAt = performance.now();
      this.changed.notify();
      return true;
    });
    // Only marks the table as finished, for its expiry. The move stands even if this fails.
    if (isNew && this.status === 'over')
      this.change((state) => ({ ...state })).catch(() => undefined);
    return isNew;
  }

  /** The legal move, or `undefined` for a repeat of one that was played. */
  #check(seat: Viewer, { round, step, move }: Turn): AnyMove | undefined {
    const match = this.#match;
    if (!match) throw new IllegalMoveError('not-your-turn', move, 'lobby');
    const isThisRound = round === this.#state.round;
    if (isThisRound && match.wasPlayed(seat, step, move)) return undefined;
    if (!isThisRound || step !== match.step) throw new IllegalMoveError('stale', move, match.phase);
    const legal = match.check(seat, move);
    if (step < MOST_MOVES) return legal;
    throw new TableError('too-long', `A game has at most ${MOST_MOVES} moves.`);
  }

  #matchOf({ game, setup }: TableState, moves: AnyMove[]): HostedMatch | null {
    return setup && new HostedMatch(this.game, { format: 1, game, setup, moves });
  }

  #confirm(isStored: boolean): void {
    if (isStored) return;
    this.lost.notify();
    throw new LostTableError();
  }

  #inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}
