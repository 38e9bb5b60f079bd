import type { GameTypes, MatchRecord, Outcome, PublicMove } from '@deerstalker/core/engine';

export interface TableEvents<Types extends GameTypes> {
  'game-start': CustomEvent<{ view: Types['view'] }>;
  /** `move` and `view` hold only what a spectator may know. */
  'game-move': CustomEvent<{ seat: number; move: PublicMove<Types>; view: Types['view'] }>;
  'game-over': CustomEvent<{ outcome: Outcome; record: MatchRecord<Types> }>;
  /** `bot` is the name of a page's own bot that has failed. */
  'game-error': CustomEvent<{ message: string; bot?: string }>;
}

/** The events of a game's element by name, as in `GameEvents<typeof clue>['game-over']`. */
export type GameEvents<Of extends { types?: GameTypes }> = TableEvents<NonNullable<Of['types']>>;
