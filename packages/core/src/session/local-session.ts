import { dealRecord, IllegalMoveError, Listeners } from '../engine/index.js';
import { fingerprint, publicMoveOf } from '../engine/index.js';
import type { Game, GameTypes, Match, Viewer } from '../engine/index.js';
import { replay } from '../records/index.js';
import { builtInBot, type AsyncBot, type Run } from './async-bot.js';
import { OwnBotSeat, type OwnBots } from './own-bot-seat.js';
import { Pacer, type Wait } from './pacer.js';
import { peopleIn, type Seat } from './seats.js';
import type { BotFault, SeatedGame, TableSession, TableState } from './session.js';

export interface LocalOptions<Types extends GameTypes> {
  wait: Wait;
  /** Left out, a bot chooses at once. */
  run?: Run;
  ownBots?: OwnBots<Types>;
  createBot?: typeof builtInBot<Types>;
}

/** With the seat's number before it, this much of the game's seed is within a seed's limit. */
const BOT_SEED_LENGTH = 100;

/** A game at one screen, with its match and its bots. Bots wait until the first `setBeat`. */
export class LocalSession<Types extends GameTypes> implements TableSession<Types> {
  readonly #game: Game<Types>;
  readonly #match: Match<Types>;
  readonly #seats: readonly Seat[];
  readonly #people: number[];
  readonly #bots: (AsyncBot<Types> | undefined)[];
  readonly #makesOnlyMoves: boolean;
  readonly #pacer: Pacer;
  readonly #listeners = new Listeners<[TableState<Types>]>();
  #current: TableState<Types>;
  /** The person who has the screen. */
  #holder: number | undefined;
  #lastMover: number | null = null;
  #lastMove: Types['move'] | undefined;
  #beat: number | null = null;
  #closed = false;

  constructor(
    game: Game<Types>,
    { seats, record }: SeatedGame<Types>,
    options: LocalOptions<Types>,
  ) {
    const create = options.createBot ?? builtInBot;
    const seed = record.setup.seed.slice(-BOT_SEED_LENGTH);
    this.#game = game;
    this.#match = replay([game], record);
    this.#seats = seats;
    this.#people = peopleIn(seats);
    this.#bots = seats.map(({ level, bot: name }, seat) => {
      if (!level) return undefined;
      const asked = { level, seed: `${seat}${seed}` };
      if (!name) return create(game, asked, options.run);
      // The game's seed would give the bot every secret.
      const own = {
        name,
        seed: fingerprint(asked.seed),
        standIn: builtInBot(game, asked, options.run),
      };
      return new OwnBotSeat({ ...own, ownBots: options.ownBots, wait: options.wait });
    });
    this.#makesOnlyMoves = !!game.tableRules?.hasOpenMoves || this.#people.length === 1;
    this.#pacer = new Pacer(options.wait);
    if (this.#people.length === 1) this.#holder = this.#people[0];
    this.#current = this.#state();
  }

  get current(): TableState<Types> {
    return this.#current;
  }

  subscribe(listener: (current: TableState<Types>) => void): () => void {
    return this.#listeners.add(listener);
  }

  async play(move: Types['move']): Promise<void> {
    if (this.#closed) throw new IllegalMoveError('game-over', move, this.#match.phase);
    const { seat } = this.#current;
    this.#playAs(seat === 'spectator' ? null : seat, move);
  }

  async takeScreen(): Promise<void> {
    this.#holder = this.#current.awaited ?? this.#holder;
    this.#scheduleAutomaticMove();
    this.#publish();
  }

  setBeat(beat: number | null): void {
    if (beat === this.#beat || this.#closed) return;
    this.#beat = beat;
    this.#scheduleAutomaticMove();
  }

  save(): SeatedGame<Types> {
    return { seats: this.#seats, record: this.#match.record() };
  }

  rematch(): SeatedGame<Types> {
    const fresh = { seed: undefined, generator: undefined, rules: undefined };
    const request = { ...this.#match.record().setup, ...fresh };
    return { seats: this.#seats, record: dealRecord(this.#game, request) };
  }

  close(): void {
    this.setBeat(null);
    this.#closed = true;
    this.#listeners.clear();
  }

  #playAs(seat: number | null, move: Types['move']): void {
    this.#match.play(seat, move);
    this.#lastMover = seat;
    this.#lastMove = move;
    const bot = this.#bots[seat ?? -1];
    const fault = bot instanceof OwnBotSeat ? bot.takeFault() : undefined;
    if (this.#people.length > 1 && !this.#isHolderNeeded()) this.#holder = undefined;
    this.#scheduleAutomaticMove();
    this.#publish(fault);
  }

  /** A shared screen is covered as soon as its holder has nothing more to do or to see. */
  #isHolderNeeded(): boolean {
    const { toMove } = this.#match;
    if (toMove === null || !this.#bots[toMove]) return toMove === this.#holder;
    return this.#game.rules.seatInTurn?.(this.#match.view('spectator')) === this.#holder;
  }

  #publish(botFault?: BotFault): void {
    this.#current = { ...this.#state(), ...(botFault && { botFault }) };
    this.#listeners.notify(this.#current);
  }

  /** The one place where a match is narrowed to what the person at the screen may see. */
  #state(): TableState<Types> {
    const match = this.#match;
    const { toMove } = match;
    const awaited = this.#people.find((seat) => seat === toMove && seat !== this.#holder) ?? null;
    const seat: Viewer = this.#holder ?? 'spectator';
    return {
      seat,
      view: match.view(seat),
      moves: seat === toMove && !this.#movesItself() ? match.legalMoves(seat) : [],
      seats: this.#seats,
      publicView: match.view('spectator'),
      lastMover: this.#lastMover,
      lastMove: publicMoveOf(this.#game, this.#lastMove),
      awaited,
      finalRecord: toMove === null ? match.record() : null,
    };
  }

  /** Whether the next move needs no press: a bot's, or the only one of the person at the screen. */
  #movesItself(): boolean {
    const { toMove } = this.#match;
    if (toMove === null) return false;
    if (this.#bots[toMove]) return true;
    if (!this.#makesOnlyMoves || toMove !== this.#holder) return false;
    return this.#match.legalMoves(toMove).length === 1;
  }

  #scheduleAutomaticMove(): void {
    const match = this.#match;
    const seat = match.toMove;
    if (this.#beat === null || seat === null || !this.#movesItself()) return this.#pacer.stop();
    const delay =
      this.#beat && this.#beat * (this.#game.tableRules?.beatShare?.(match.view('spectator')) ?? 1);
    void this.#pacer.run(
      delay,
      (signal) => {
        const moves = match.legalMoves(seat);
        const bot = this.#bots[seat];
        return bot ? bot.choose(match.view(seat), moves, signal) : (moves[0] as Types['move']);
      },
      (move) => this.#playAs(seat, move),
    );
  }
}
