import { fullView, IllegalMoveError, Listeners } from '../engine/index.js';
import type { BotLevel, GameRules, GameTypes, MatchRecord, Viewer } from '../engine/index.js';
import { timelineOf, type Timeline } from '../records/index.js';
import { Pacer, type Wait } from './pacer.js';
import type { Seat } from './seats.js';
import type { BoardState, SeatedGame, Session } from './session.js';

export interface ReviewPlace {
  /** How many moves have been made. */
  readonly step: number;
  /** `all` shows every secret. */
  readonly viewer: Viewer | 'all';
  /** Whether it steps on by itself. */
  readonly playing: boolean;
}

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export type ReviewState<Types extends GameTypes> = BoardState<Types> & ReviewPlace;

/** A recorded game, opened at any move and seen from any seat. It takes no moves. */
export class ReviewSession<Types extends GameTypes> implements Session<
  Types['move'],
  Types['view']
> {
  readonly record: MatchRecord<Types>;
  readonly seats: readonly Seat[];
  readonly viewAt: Timeline<Types>;
  /** The first and the last move that can be shown. */
  readonly stretch: Stretch;
  readonly #pacer: Pacer;
  readonly #listeners = new Listeners<[ReviewState<Types>]>();
  #current: ReviewState<Types>;
  #beat: number | null = null;

  /** The record must be a checked one. */
  constructor(
    game: GameRules<Types>,
    { seats, record }: SeatedGame<Types>,
    wait: Wait,
    { from = 0, to = record.moves.length }: Partial<Stretch> = {},
  ) {
    this.record = record;
    this.stretch = { from, to };
    this.seats = seats;
    this.viewAt = timelineOf(game, record);
    this.#pacer = new Pacer(wait);
    this.#current = this.#stateAt({ step: from, viewer: 'all', playing: false });
  }

  get current(): ReviewState<Types> {
    return this.#current;
  }

  get length(): number {
    return this.record.moves.length;
  }

  subscribe(listener: (current: ReviewState<Types>) => void): () => void {
    return this.#listeners.add(listener);
  }

  async play(move: Types['move']): Promise<void> {
    throw new IllegalMoveError('not-your-turn', move, this.#current.view.phase);
  }

  /** What is left out stays as it is. A step past either end stops there. */
  seek(change: Partial<ReviewPlace>): void {
    const { step, viewer, playing } = { ...this.#current, ...change };
    const { from, to } = this.stretch;
    this.#current = this.#stateAt({
      step: Math.max(from, Math.min(to, step)),
      viewer,
      playing: playing && step < to,
    });
    this.#scheduleStep();
    this.#listeners.notify(this.#current);
  }

  /** What the seat to move knew and could do, after so many moves. At the end there is no move. */
  choiceAt(step: number): BoardState<Types> {
    const seat = this.viewAt(step, 'spectator').toMove ?? 'spectator';
    return {
      seat,
      seats: this.seats,
      view: this.viewAt(step, seat),
      moves: this.viewAt.movesAt(step),
    };
  }

  /** The game up to the move that is shown, with the reader in one seat. An expert stays, and the others play at `level`. */
  branch(seat: number, level: BotLevel): SeatedGame<Types> {
    const { record } = this;
    return {
      seats: this.seats.map((each, index) =>
        index === seat
          ? {}
          : { name: each.name, level: each.level === 'expert' ? 'expert' : level },
      ),
      record: { ...record, moves: record.moves.slice(0, this.#current.step) },
    };
  }

  /** Milliseconds between steps while it is playing. With `null` it waits. */
  setBeat(beat: number | null): void {
    if (beat === this.#beat) return;
    this.#beat = beat;
    this.#scheduleStep();
  }

  close(): void {
    this.setBeat(null);
    this.#listeners.clear();
  }

  #stateAt(place: ReviewPlace): ReviewState<Types> {
    const { step, viewer } = place;
    const shared = { ...place, seats: this.seats, moves: [] };
    if (viewer !== 'all') return { ...shared, seat: viewer, view: this.viewAt(step, viewer) };
    return { ...shared, seat: 'spectator', ...fullView((seat) => this.viewAt(step, seat)) };
  }

  #scheduleStep(): void {
    const { step, playing } = this.#current;
    if (this.#beat === null || !playing) return this.#pacer.stop();
    void this.#pacer.run(
      this.#beat,
      () => ({ step: step + 1 }),
      (next) => this.seek(next),
    );
  }
}
