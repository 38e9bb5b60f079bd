import type { Categories } from '@deerstalker/core/deduction';
import type { CSSResultGroup, PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { notebookStyles } from '../../clue-shared/notebook/index.js';
import { GameElement } from '../../table/game-element.js';
import { sideColumn } from '../../table/layout.js';
import { mansionStyles } from './art/mansion.js';
import { skinOf } from './skin.js';
import { readDeck } from '../../clue-shared/decks.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import type { ClueBoardTypes } from './scene.js';
import { styles } from './styles.js';

/**
 * A whole game of Clue, for 2 to 6 people and bots.
 *
 * @tag clue-board
 * @title Clue
 * @csspart grid - The notebook's grid.
 * @csspart chart - In a review, the solutions that each player had left.
 * @csspart proof - A proof, or advice on what to ask.
 */
export class ClueBoard extends GameElement<ClueBoardTypes> {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    sideColumn,
    mansionStyles,
    notebookStyles,
    styles,
  ];

  /**
   * Each seat's suspect, by commas, such as `plum, scarlet`.
   * @example plum, scarlet
   */
  @property() suspects?: string;

  /**
   * How much the notebook fills in: `manual`, `facts`, `coach` or `full`.
   * @values facts, manual, coach, full
   */
  @property() notes?: string;

  /**
   * `classic`, `cluedo`, `orchid`, `2023`, `pets`, or your own 6, 6 and 9 cards, as `Who: …; With what: …; Where: …`.
   * @example cluedo
   */
  @property() deck?: string | Categories;

  constructor() {
    super(presenter, review);
  }

  /** Dr. Orchid has Mrs. White's pawn, and the rules know her by that name. */
  protected override attribute(name: string): string | undefined {
    const text = super.attribute(name);
    const hasOrchid = name === 'suspects' && /orchid|2016/i.test(JSON.stringify(this.deck ?? ''));
    return hasOrchid ? text?.replace(/orchid/i, 'white') : text;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('deck')) this.setSkin(() => skinOf(readDeck(this)));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'clue-board': ClueBoard;
  }
}
