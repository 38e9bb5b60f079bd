import { copy, IllegalMoveError, sameValue } from '../engine/index.js';
import type { CreateBot, GameTypes } from '../engine/index.js';
import type { AsyncBot } from './async-bot.js';
import type { Wait } from './pacer.js';
import type { BotFault } from './session.js';

/** In milliseconds, how long a page's own bot has for a move. */
export const BOT_TIME_LIMIT = 10_000;
/** In milliseconds, how long a bot's script has to arrive once it is that bot's move. */
const ARRIVAL = 2000;
const ARRIVAL_CHECK = 100;

/** A page's own bots for one game. */
export interface OwnBots<Types extends GameTypes> {
  find(name: string): CreateBot<Types> | undefined;
  /** Is given what went wrong, which may hold the bot's secrets. */
  log(name: string, cause: unknown): void;
}

interface SeatOptions<Types extends GameTypes> {
  name: string;
  seed: string;
  standIn: AsyncBot<Types>;
  ownBots: OwnBots<Types> | undefined;
  wait: Wait;
}

type Answer<Move> = { move: Move } | { reason: BotFault['reason']; cause?: unknown };

/** The seat of a page's own bot. After a fault the stand-in plays, until the bot is registered anew. */
export class OwnBotSeat<Types extends GameTypes> {
  readonly #options: SeatOptions<Types>;
  #create: CreateBot<Types> | undefined;
  #bot: ReturnType<CreateBot<Types>> | undefined;
  #hasFailed = false;
  #fault: BotFault | undefined;

  constructor(options: SeatOptions<Types>) {
    this.#options = options;
  }

  /** Gives each fault once. */
  takeFault(): BotFault | undefined {
    const fault = this.#fault;
    this.#fault = undefined;
    return fault;
  }

  /** Always gives a legal move, unless `signal` is aborted. */
  async choose(
    view: Types['view'],
    moves: readonly Types['move'][],
    signal: AbortSignal,
  ): Promise<Types['move']> {
    const { name, standIn, ownBots } = this.#options;
    this.#lookUp();
    if (this.#hasFailed) return standIn.choose(view, moves, signal);
    await this.#awaitArrival(signal);
    const answer = await this.#askInTime(view, moves, signal);
    signal.throwIfAborted();
    if ('move' in answer) return answer.move;
    this.#hasFailed = true;
    this.#fault = { name, reason: answer.reason };
    if ('cause' in answer) ownBots?.log(name, answer.cause);
    return standIn.choose(view, moves, signal);
  }

  #lookUp(): void {
    const create = this.#options.ownBots?.find(this.#options.name);
    if (create !== this.#create)
      [this.#create, this.#bot, this.#hasFailed] = [create, undefined, false];
  }

  async #awaitArrival(signal: AbortSignal): Promise<void> {
    for (let waited = 0; !this.#create && waited < ARRIVAL; waited += ARRIVAL_CHECK) {
      await this.#options.wait(ARRIVAL_CHECK, signal);
      signal.throwIfAborted();
      this.#lookUp();
    }
  }

  async #askInTime(
    view: Types['view'],
    moves: readonly Types['move'][],
    signal: AbortSignal,
  ): Promise<Answer<Types['move']>> {
    const timer = new AbortController();
    const stop = (): void => timer.abort();
    signal.addEventListener('abort', stop);
    const late = this.#options
      .wait(BOT_TIME_LIMIT, timer.signal)
      .then(() => ({ reason: 'slow' as const }));
    const answer = await Promise.race([this.#ask(view, moves), late]);
    signal.removeEventListener('abort', stop);
    stop();
    return answer;
  }

  async #ask(view: Types['view'], moves: readonly Types['move'][]): Promise<Answer<Types['move']>> {
    const create = this.#create;
    if (!create) return { reason: 'absent' };
    try {
      const bot = await (this.#bot ??= create({ seed: this.#options.seed }));
      // Copies, as the bot may change what it is given.
      const chosen = await bot.choose(copy(view), copy([...moves]));
      const move = moves.find((legal) => sameValue(legal, chosen));
      if (move) return { move };
      return { reason: 'illegal', cause: new IllegalMoveError('not-allowed', chosen, view.phase) };
    } catch (cause) {
      return { reason: 'threw', cause };
    }
  }
}
