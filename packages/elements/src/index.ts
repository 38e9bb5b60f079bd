export { ClueBoard } from './clue-board/index.js';
