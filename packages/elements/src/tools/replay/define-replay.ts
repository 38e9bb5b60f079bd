import { define } from '../../base/define.js';
import { GameReplay } from './game-replay.js';

define('game-replay', GameReplay);
