export { createPuzzle, formatCase, parseCase } from './cases.js';
export { dailyPuzzle, type DailyPuzzle } from './daily/index.js';
export { DeckError, parseDeck, type DeckOptions, type Puzzle } from './deduction/index.js';
export { parseResult, SKILLS as skills } from './deduction/index.js';
export type { PuzzleResult, Skill } from './deduction/index.js';
export { NotationError, type NotationFault } from './deduction/index.js';
export { deduce, type Deduction } from './deduction/index.js';
export {
  bakerStreet,
  type BakerStreetMove,
  type BakerStreetView,
} from './games/baker-street/index.js';
export { caseFileOf, clue, type ClueMove, type ClueView } from './games/clue/index.js';
export { deadEnd, type DeadEndMove, type DeadEndView } from './games/dead-end/index.js';
export { moriarty, type MoriartyMove, type MoriartyView } from './games/moriarty/index.js';
export { games } from './games/index.js';
export {
  createBot,
  createMatch,
  defineGame,
  IllegalMoveError,
  Random,
  RecordError,
  runTournament,
  SetupError,
} from './engine/index.js';
export type { Bot, BotLevel, CreateBot } from './engine/index.js';
export type { Game, Match, MatchRecord, Outcome } from './engine/index.js';
export { formatCode, parseCode, replayMatch } from './game-records.js';
export { CaseError, explain, findConflict } from './deduction/index.js';
export type { CaseFile, Clue, Explanation, Fact, Step } from './deduction/index.js';
