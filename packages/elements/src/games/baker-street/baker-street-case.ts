import { property } from 'lit/decorators.js';
import { defineGameElement, type GameElementClass } from '../../definition/index.js';
import { boardStyles } from './board-styles.js';
import { cardStyles } from './card-styles.js';
import { layout } from './layout.js';
import { panelStyles } from './panel-styles.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import type { BakerStreetBoardTypes } from './scene.js';

const Base: GameElementClass<BakerStreetBoardTypes> = defineGameElement({
  ...presenter,
  review,
  styles: [layout, cardStyles, boardStyles, panelStyles],
});

/**
 * A whole game of Beyond Baker Street, for 2 to 4 people and bots, who win or lose together.
 *
 * @tag baker-street-case
 * @title Beyond Baker Street
 * @attrExample players - You, expert, expert
 */
export class BakerStreetCase extends Base {
  /**
   * The Case File, from 1 (the default) to 6.
   * @values 1, 2, 3, 4, 5, 6
   */
  @property() case?: '1' | '2' | '3' | '4' | '5' | '6';
  /**
   * `none` (the default), `dealt`, or each seat's Character, by commas.
   * @example dealt
   */
  @property() characters?: string;
  /**
   * The seat that starts a game without Characters, counted from 1.
   * @values 1, 2, 3, 4
   */
  @property() first?: '1' | '2' | '3' | '4';
  /**
   * What your cards show: `told` (the default), or `full` to add what can be worked out.
   * @values told, full
   */
  @property() notes?: 'told' | 'full';
}

declare global {
  interface HTMLElementTagNameMap {
    'baker-street-case': BakerStreetCase;
  }
}
