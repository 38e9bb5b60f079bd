import type { BoardState, ReviewSession } from '@deerstalker/core/session';
import type { Aside, BoardTypes, PhaseParts, Scene } from './presenter.js';

/** What a page or a link asks of a review, by the names of `<game-replay>`'s attributes. */
export type ReviewRequest = Partial<
  Record<'seat' | 'step' | 'from' | 'to' | 'fixed-seat' | 'compact' | 'comments', string>
>;

/** What the table would show if the position were being played. */
export interface UsualParts {
  turn(): PhaseParts;
  ending(): PhaseParts;
}

/** A review, as the table that shows it knows it. */
export interface Review<Types extends BoardTypes> {
  readonly session: ReviewSession<Types>;
  /** What the board shows. It has moves only while the reader is asked for one. */
  readonly current: BoardState<Types>;
  readonly aside: Aside<Types> | undefined;
  /** Whether the reader is kept to one seat's view. */
  readonly isFixed: boolean;
  parts(scene: Scene<Types>, usual: UsualParts): PhaseParts;
  dialog(scene: Scene<Types>): unknown;
  /** Takes a move that is made on the board. The game stays as it is. */
  tryMove(move: Types['move']): void;
  /** Starts a game from the position that is shown. */
  playOnButton(t: Scene<Types>['t']): unknown;
  stopWriting(): void;
  close(): void;
}
