import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { notebookStyles } from '../notebook/index.js';
import { GameElement } from '../table/game-element.js';
import { mansionStyles } from './art/mansion.js';
import { presenter } from './presenter.js';
import type { ClueBoardTypes } from './scene.js';
import { styles } from './styles.js';

/**
 * A whole game of Clue, for 2 to 6 people and bots.
 *
 * @tag clue-board
 * @csspart grid - The notebook's grid.
 * @csspart proof - A proof, or advice on what to ask.
 */
export class ClueBoard extends GameElement<ClueBoardTypes> {
  static override styles: CSSResultGroup = [
    GameElement.styles,
    mansionStyles,
    notebookStyles,
    styles,
  ];

  /** Each seat's suspect, by commas, such as `plum, scarlet`. */
  @property() suspects?: string;

  /** How much the notebook fills in: `manual`, `facts`, `coach` or `full`. */
  @property() notes?: string;

  constructor() {
    super(presenter);
  }
}
