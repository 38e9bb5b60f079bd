import { define } from '../../base/define.js';
import { ClueBoard } from './clue-board.js';

define('clue-board', ClueBoard);

export { ClueBoard };
