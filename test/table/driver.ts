import type { Game, Match } from '../../packages/core/src/index.js';

/** Presses the control that a selector finds in the element. */
export type Press = (selector: string) => Promise<void>;

/** How a person plays one game through its element. */
export interface Driver {
  game: Game;
  tag: string;
  /** Whether a person's only move is made for them, even among several people. */
  hasOpenMoves?: boolean;
  /** The attributes that give a setup's options. */
  attributes(setup: never): Record<string, string>;
  /** Makes a move with the real controls. `twin` is the same match, before the move. */
  perform(move: never, press: Press, twin: Match<never>): Promise<void>;
}

export const action = (id: string) => `[data-action="${id}"]`;
