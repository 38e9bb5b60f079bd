import { IllegalMoveError, type AnyMove, type Viewer } from '@deerstalker/core/engine';
import type { HostedMatch } from '@deerstalker/core/online';
import { BEATS } from '@deerstalker/core/session';
import type { Logger } from 'pino';
import type { BotPool } from './bot-pool.js';
import type { Table } from './table.js';
import { botSlot, wait } from './timing.js';

/** In milliseconds, after a move that could not be stored. */
const RETRY_DELAY = 2000;

/** Whether the next move needs no press: a bot's, or a person's only one where that is no secret. */
export function movesItself({ game, state, match }: Table): boolean {
  if (!match || match.toMove === null) return false;
  if (state.seats[match.toMove]?.level) return true;
  return !!game.tableRules?.hasOpenMoves && match.legalMoves.length === 1;
}

/** Makes the moves of one table that nobody presses for. */
export class AutomaticMoves {
  readonly #table: Table;
  readonly #bots: BotPool;
  readonly #log: Logger;
  /** Names the move in hand, so that other changes to the table do not restart its pause. */
  #due: string | undefined;
  #running: AbortController | undefined;

  constructor(table: Table, bots: BotPool, log: Logger) {
    this.#table = table;
    this.#bots = bots;
    this.#log = log;
  }

  /** Call it after any change. Nothing moves while nobody is there to see it. */
  refresh(isWatched: boolean): void {
    const { match, state } = this.#table;
    const isDue = isWatched && match && movesItself(this.#table);
    const due = isDue ? `${state.round} ${match.step}` : undefined;
    if (due === this.#due) return;
    this.#due = due;
    this.#running?.abort();
    this.#running = isDue ? new AbortController() : undefined;
    if (match && this.#running) void this.#keepTrying(match, this.#running.signal);
  }

  async #keepTrying(match: HostedMatch, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        return await this.#move(match, signal);
      } catch (error) {
        if (signal.aborted) return;
        // An illegal move's message would quote a secret.
        const cause = error instanceof IllegalMoveError ? { reason: error.reason } : { err: error };
        this.#log.warn(cause, 'automatic move failed');
        await wait(RETRY_DELAY, signal);
      }
    }
  }

  async #move(match: HostedMatch, signal: AbortSignal): Promise<void> {
    const { game, state } = this.#table;
    const { step, legalMoves: moves } = match;
    const seat = match.toMove as number;
    const level = state.seats[seat]?.level;
    const { beatShare, maybeForced = [] } = game.tableRules ?? {};
    const share = beatShare?.(match.view('spectator')) ?? 1;
    // The pause counts from now, so a hard choice takes no longer than a forced one.
    const paused = wait(BEATS[state.pace] * share, signal);
    const move = level
      ? await this.#bots.choose({ game: game.id, level, view: match.view(seat), moves })
      : (moves[0] as AnyMove);
    // For these the table waits out the slot, which is as long.
    if (!maybeForced.includes(move.type)) await paused;
    const seatNow = (): Viewer => (signal.aborted ? 'spectator' : seat);
    await this.#table.play(seatNow, { round: state.round, step, move }, botSlot(state.pace, share));
  }
}
