import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { gridStyles } from '../notebook/grid.js';
import { GameElement } from '../table/game-element.js';
import { mansionStyles } from './art/mansion.js';
import { presenter } from './presenter.js';
import type { ClueBoardTypes } from './scene.js';
import { styles } from './styles.js';

/**
 * A whole game of Clue, for 2 to 6 people and bots.
 *
 * @tag clue-board
 */
export class ClueBoard extends GameElement<ClueBoardTypes> {
  static override styles: CSSResultGroup = [GameElement.styles, mansionStyles, gridStyles, styles];

  /** Each seat's suspect, by commas, such as `plum, scarlet`. */
  @property() suspects?: string;

  constructor() {
    super(presenter);
  }
}
