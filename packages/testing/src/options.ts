import type { GameTypes, Random, SetupRequest, Viewer } from '@deerstalker/core/engine';

export interface Check {
  name: string;
  /** Throws an `Error` if the check fails. */
  run(): void;
}

/** A game from its deal, finished or not. `match.record()` gives one. */
export interface Played<Types extends GameTypes = GameTypes> {
  setup: SetupRequest<Types['options']> & { seed: string };
  moves: readonly Types['move'][];
}

export interface CheckOptions<Types extends GameTypes = GameTypes> {
  /**
   * Gives a new state, with all that the viewer cannot know drawn afresh, or `null` if this viewer
   * knows everything. A game with no secrets and no chance gives `redeal: null`.
   */
  redeal:
    | ((
        state: Types['state'],
        at: { viewer: Viewer; random: Random; phase: string; toMove: number | null },
      ) => Types['state'] | null)
    | null;
  /** Whether the last move rightly showed a secret that is now in `view.log`, and nowhere else. */
  showsOnlyInLog?(view: Types['view']): boolean;
  /** The name of every card and piece, wherever it lies, in any order. */
  pieces?(state: Types['state']): readonly string[];
  /** What `pieces` must give. Left out, it is what `pieces` gives at the deal. */
  box?(players: number): readonly string[];
  /** Options to play with, beside the defaults. */
  variants?(players: number): Partial<Types['options']>[];
  /** What must hold, by name, in each state that a match can rest in. A parent's hold too. */
  invariants?: Record<
    string,
    Record<string, (state: Types['state'], legalMoves: Types['move'][]) => boolean>
  >;
  /** The rules forbid each path and loop that takes all of these branches. */
  impossible?: readonly { takes: readonly string[]; reason: string }[];
  /** Games that reach what a search would not. The model is explored from where each stops. */
  records?: readonly Played<Types>[];
  /** The little that tells two positions of one phase apart in the model. It must have few values. */
  aspect?(state: Types['state']): unknown;
  /** Whether the model should try a legal move, where hundreds would do the same. */
  worthTrying?(move: Types['move'], state: Types['state']): boolean;
}
