import type { Categories } from '@deerstalker/core/deduction';
import { property } from 'lit/decorators.js';
import { notebookStyles } from '../../clue-shared/notebook/index.js';
import { defineGameElement, type GameElementClass } from '../../definition/index.js';
import { sideColumn } from '../../table/layout.js';
import { mansionStyles } from './art/mansion.js';
import { skinOf } from './skin.js';
import { readDeck } from '../../clue-shared/decks.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import type { ClueBoardTypes } from './scene.js';
import { styles } from './styles.js';

const Base: GameElementClass<ClueBoardTypes> = defineGameElement({
  ...presenter,
  review,
  styles: [sideColumn, mansionStyles, notebookStyles, styles],
  skin: { attribute: 'deck', of: (element) => skinOf(readDeck(element)) },
});

/**
 * A whole game of Clue, for 2 to 6 people and bots.
 *
 * @tag clue-board
 * @title Clue
 * @csspart grid - The notebook's grid.
 * @csspart chart - In a review, the solutions that each player had left.
 * @csspart proof - A proof, or advice on what to ask.
 */
export class ClueBoard extends Base {
  /**
   * Each seat's suspect, by commas, such as `plum, scarlet`.
   * @example plum, scarlet
   */
  @property() suspects?: string;

  /**
   * How much the notebook fills in: `manual`, `facts`, `coach` or `full`.
   * @values facts, manual, coach, full
   */
  @property() notes?: 'facts' | 'manual' | 'coach' | 'full';

  /**
   * `classic`, `cluedo`, `orchid`, `2023`, `pets`, or your own 6, 6 and 9 cards, as `Who: …; With what: …; Where: …`.
   * @example cluedo
   */
  @property() deck?: string | Categories;

  /** Dr. Orchid has Mrs. White's pawn, and the rules know her by that name. */
  protected override attribute(name: string): string | undefined {
    const text = super.attribute(name);
    const hasOrchid = name === 'suspects' && /orchid|2016/i.test(JSON.stringify(this.deck ?? ''));
    return hasOrchid ? text?.replace(/orchid/i, 'white') : text;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'clue-board': ClueBoard;
  }
}
