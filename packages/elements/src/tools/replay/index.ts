import { define } from '../../base/define.js';
import { GameReplay } from './game-replay.js';

define('game-replay', GameReplay);

export { GameReplay };

declare global {
  interface HTMLElementTagNameMap {
    'game-replay': GameReplay;
  }
}
