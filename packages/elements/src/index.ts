export { ClueBoard } from './games/clue/index.js';
export { ClueNotebook } from './tools/notebook/index.js';
export { BakerStreetCase } from './games/baker-street/index.js';
export { DeadEndDrive } from './games/dead-end/index.js';
export { MoriartyWeb } from './games/moriarty/index.js';
export { DeductionPuzzle } from './tools/puzzle/index.js';
export { GameReplay } from './tools/replay/index.js';
export { registerLanguage, type Translation } from './i18n/language.js';
export { defineGameElement, type GameScene } from './definition/index.js';
