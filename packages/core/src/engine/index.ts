export { defineGame, definedGames } from './define-game.js';
export { fullView } from './full-view.js';
export {
  best,
  BOT_LEVELS,
  createBot,
  createThinker,
  levelsOf,
  ofType,
  stepwise,
  thinkWith,
} from './bot.js';
export type { Bot, CreateBot } from './bot.js';
export { publicMoveOf } from './public-move.js';
export { runTournament } from './tournament.js';
export type { RandomState } from './generators.js';
export { Random, fingerprint, freshSeed } from './random.js';
export { IllegalMoveError, RecordError, SetupError } from './errors.js';
export type * from './game.js';
export { append, entriesOf, type History } from './history.js';
export { copy, isObject, sameValue } from './json.js';
export { createMatch, dealRecord, type Match, type MatchRecord } from './match.js';
export { checkOptions, LONGEST_SEED, readWhole } from './setup.js';
export { distanceOn, distancesTo, routesFrom, type Floor } from './walk.js';
export { Listeners } from './listeners.js';
export { machineSteps } from './machine-steps.js';
export { moveShape, square, wholeNumber, type MoveShapes } from './move-shape.js';
export { finish, resultOf, type MaybeWork, type Work } from './work.js';
export { exp, log, power } from './arithmetic.js';
export type { Judge, Proof, Scores } from './judge.js';
