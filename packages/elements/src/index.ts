export { ClueBoard } from './clue-board/index.js';
export { ClueNotebook } from './clue-notebook/index.js';
export { BakerStreetCase } from './baker-street-case/index.js';
export { DeadEndDrive } from './dead-end-drive/index.js';
export { MoriartyWeb } from './moriarty-web/index.js';
export { DeductionPuzzle } from './deduction-puzzle/index.js';
export { GameReplay } from './game-replay/index.js';
export { registerLanguage, type Translation } from './host/language.js';
