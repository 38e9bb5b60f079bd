import './clue-replay.js';
import './baker-street-replay.js';
import './dead-end-replay.js';
import './moriarty-replay.js';

export { GameReplay } from './game-replay.js';
