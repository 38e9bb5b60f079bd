// How `dist/online.js` plugs into a game's element. A game's own script holds nothing else of it.
import type { CSSResultGroup } from 'lit';
import type { BoardTypes, PhaseParts, Scene } from './presenter.js';

/** One element's online table, and the screens that lead to it. */
export interface OnlinePlay {
  readonly styles: CSSResultGroup;
  /** From an invitation until the reader leaves. The element's own game waits meanwhile. */
  readonly isAtTable: boolean;
  readonly offersHints: boolean;
  /** Goes to the table that the attributes, the page's address or the tab name, if that has changed. */
  follow(server: string | undefined, table: string | undefined): void;
  saveInput(): void;
  dialog(scene: Scene<BoardTypes>): unknown;
  /** Takes the place of the menu's button. */
  buttons(scene: Scene<BoardTypes>): unknown;
  parts(scene: Scene<BoardTypes>, usual: PhaseParts): PhaseParts;
  /** What other people point at. */
  marks(scene: Scene<BoardTypes>): unknown;
  /** Says that a seat's person is away. */
  absenceOf(seat: number): string | undefined;
}

/** Its number changes with this interface, so that scripts of two versions never meet. */
export const ONLINE_SCRIPT = Symbol.for('deerstalker.online.1');
export const ONLINE_EVENT = 'deerstalker-online';
