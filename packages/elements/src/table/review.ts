import { replay } from '@deerstalker/core/records';
import type { Game, GameTypes, Match, MatchRecord, Viewer } from '@deerstalker/core/engine';

/** A recorded game, opened at any move, and seen from any seat or from `all` at once. */
export class Review<Types extends GameTypes> {
  match: Match<Types>;
  step = 0;
  playing = false;

  constructor(
    private readonly game: Game<Types>,
    readonly record: MatchRecord<Types>,
    public viewer: Viewer | 'all',
  ) {
    this.match = this.opening();
  }

  get length(): number {
    return this.record.moves.length;
  }

  seek(step: number): void {
    const target = Math.max(0, Math.min(this.length, step));
    if (target < this.step) [this.match, this.step] = [this.opening(), 0];
    for (const move of this.record.moves.slice(this.step, target)) {
      this.match.play(this.match.toMove, move);
    }
    this.step = target;
    if (target === this.length) this.playing = false;
  }

  private opening(): Match<Types> {
    return replay([this.game], { ...this.record, moves: [] });
  }
}
