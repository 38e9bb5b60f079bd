import { property } from 'lit/decorators.js';
import { defineGameElement, type GameElementClass } from '../../definition/index.js';
import { handByBoard } from '../../table/layout.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import type { MoriartyBoardTypes } from './scene.js';
import { storyStyles } from './story-styles.js';
import { styles } from './styles.js';
import { tileStyles } from './tile-styles.js';
import { wallStyles } from './wall-styles.js';

const Base: GameElementClass<MoriartyBoardTypes> = defineGameElement({
  ...presenter,
  review,
  styles: [handByBoard, tileStyles, wallStyles, styles, storyStyles],
});

/**
 * A whole game of Moriarty's Web, for 1 to 6 people and bots, who win or lose together.
 *
 * @tag moriarty-web
 * @title Moriarty’s Web
 * @attrExample players - You, expert, expert
 */
export class MoriartyWeb extends Base {
  /**
   * The characters, by commas, in the order of the seats. With two players the third is shared.
   * @example holmes, watson, adler
   */
  @property() characters?: string;
  /**
   * `standard` (the default), or `advanced` for one more Crime.
   * @values standard, advanced
   */
  @property() difficulty?: 'standard' | 'advanced';
  /**
   * How many characters a lone player runs: 3 (the default) or 4.
   * @values 3, 4
   */
  @property() team?: '3' | '4';
  /**
   * The character who starts, counted from 1.
   * @values 1, 2, 3, 4, 5, 6
   */
  @property() first?: '1' | '2' | '3' | '4' | '5' | '6';
}

declare global {
  interface HTMLElementTagNameMap {
    'moriarty-web': MoriartyWeb;
  }
}
