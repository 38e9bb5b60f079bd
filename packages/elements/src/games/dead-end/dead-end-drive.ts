import { property } from 'lit/decorators.js';
import { defineGameElement, type GameElementClass } from '../../definition/index.js';
import { sideColumn } from '../../table/layout.js';
import { houseStyles } from './art/house.js';
import { trapStyles } from './art/trap-scenes.js';
import { handStyles } from './hand-styles.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import type { DeadEndBoardTypes } from './scene.js';
import { styles } from './styles.js';

const Base: GameElementClass<DeadEndBoardTypes> = defineGameElement({
  ...presenter,
  review,
  styles: [sideColumn, houseStyles, trapStyles, styles, handStyles],
});

/**
 * A whole game of 13 Dead End Drive, for 2 to 4 people and bots.
 *
 * @tag dead-end-drive
 * @title 13 Dead End Drive
 */
export class DeadEndDrive extends Base {
  /**
   * `evidence` (the default) keeps the "who is playing whom?" panel; `none` leaves it out.
   * @values evidence, none
   */
  @property() notes?: 'evidence' | 'none';
}

declare global {
  interface HTMLElementTagNameMap {
    'dead-end-drive': DeadEndDrive;
  }
}
