import { define } from '../../base/define.js';
import { ClueBoard } from './clue-board.js';

define('clue-board', ClueBoard);

export { ClueBoard };
export { registerBot } from '../../base/bot-registry.js';
export type { GameEvents } from '../../table/events.js';
