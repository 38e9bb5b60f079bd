import type { GameTypes, SetupRequest } from '../../packages/core/src/engine/index.js';

/** What the model must be told about a game: the default export of `games/<id>.ts`. */
export interface Guide<Types extends GameTypes = GameTypes> {
  /** Where searches begin. An opening leads to a position too rare for a search by phase. */
  starts: {
    setup: SetupRequest<Types['options']> & { seed: string };
    opening?: Types['move'][];
  }[];
  /** The little that tells two positions of one phase apart. It must have few values. */
  aspect?(state: Types['state']): unknown;
  /** Whether a legal move is worth trying, where hundreds would do the same. */
  worthTrying?(move: Types['move'], state: Types['state']): boolean;
  /** What must hold, by name, in each state that a match can rest in. A parent's hold too. */
  invariants: Record<
    string,
    Record<string, (state: Types['state'], legalMoves: Types['move'][]) => boolean>
  >;
}
