export { ClueBoard } from './clue-board/index.js';
export { ClueNotebook } from './clue-notebook/index.js';
