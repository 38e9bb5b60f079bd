import type { GameTypes } from './game.js';
import type { MaybeWork } from './work.js';

/** What a move is certain to do, from all that its player knows. */
export type Proof = 'wins' | 'loses' | 'missesWin';

/** The expert's opinion of the moves in one position. */
export interface Scores<Move> {
  /** Higher is better. */
  scoreOf(move: Move): MaybeWork<number>;
  /** How far below the best score a move is still a good one. */
  margin(best: number): number;
}

/** How one game's moves are judged. Like a bot, it gets only the view of the seat to move. */
export interface Judge<Types extends GameTypes> {
  /** With none, only the bot's own move is a good one. */
  scores?(
    view: Types['view'],
    legalMoves: readonly Types['move'][],
  ): MaybeWork<Scores<Types['move']>>;
  proofOf(
    view: Types['view'],
    legalMoves: readonly Types['move'][],
    move: Types['move'],
  ): MaybeWork<Proof | undefined>;
  /** In a move's text, the word for each field that counts places. Those are written from 1. */
  readonly placeNames?: Readonly<Record<string, string>>;
}
