import { checkMove } from '../engine/check-move.js';
import { sameValue } from '../engine/index.js';
import type { GameRules, GameTypes, MatchRecord, Viewer } from '../engine/index.js';
import { legalMovesOf, sharedViewOf, startStatechart, type Position } from '../engine/position.js';

/**
 * A match on a server. A move is checked apart from being played, so that it can be stored in
 * between. What it gives is not copied, so that a diff can skip what has not changed.
 */
export class HostedMatch<Types extends GameTypes = GameTypes> {
  readonly record: MatchRecord<Types>;
  readonly #game: GameRules<Types>;
  readonly #advance: (move: Types['move']) => Position<Types>;
  readonly #movers: number[] = [];
  readonly #views = new Map<Viewer, Types['view']>();
  #position: Position<Types>;
  #legalMoves: Types['move'][] | undefined;

  /** The setup must be a checked one. Throws an `IllegalMoveError` if the moves do not replay. */
  constructor(game: GameRules<Types>, record: MatchRecord<Types>) {
    const { first, advance } = startStatechart(game, record.setup);
    this.record = { ...record, moves: [] };
    this.#game = game;
    this.#advance = advance;
    this.#position = first;
    for (const move of record.moves) this.play(this.check(this.toMove, move));
  }

  get step(): number {
    return this.#movers.length;
  }

  get toMove(): number | null {
    return this.#position.toMove;
  }

  get phase(): string {
    return this.#position.phase;
  }

  get lastMover(): number | null {
    return this.#movers.at(-1) ?? null;
  }

  /** Those of the seat to move. */
  get legalMoves(): readonly Types['move'][] {
    return (this.#legalMoves ??= legalMovesOf(this.#game, this.#position));
  }

  view(seat: Viewer): Types['view'] {
    let view = this.#views.get(seat);
    if (!view) {
      const table = { seat, players: this.record.setup.players, step: this.step };
      this.#views.set(seat, (view = sharedViewOf(this.#game, this.#position, table)));
    }
    return view;
  }

  /** Whether this seat made this move at this step. Of another seat's move it tells nothing. */
  wasPlayed(seat: Viewer, step: number, move: unknown): boolean {
    return this.#movers[step] === seat && sameValue(this.record.moves[step], move);
  }

  /** The legal move that equals this one. Throws an `IllegalMoveError`. */
  check(seat: Viewer | null, move: unknown): Types['move'] {
    return checkMove(this.#game, this.#position, seat, move);
  }

  /** Takes a move that `check` gave. */
  play(move: Types['move']): void {
    const mover = this.toMove as number;
    this.#position = this.#advance(move);
    this.#movers.push(mover);
    this.record.moves.push(move);
    this.#views.clear();
    this.#legalMoves = undefined;
  }
}
