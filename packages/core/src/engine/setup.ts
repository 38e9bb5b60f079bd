import { CHACHA_KEY } from './generators.js';
import { freshSeed, type Seeding } from './random.js';
import { SetupError } from './errors.js';
import type { GameRules, GameTypes, Setup } from './game.js';
import { isObject } from './json.js';

export const LONGEST_SEED = 200;

export function checkGame(game: GameRules): void {
  if (!game?.machine || !isObject(game.rules))
    throw new SetupError('game', 'one of "games", such as clue, or what defineGame gives', game);
}

/** `example` shows the caller what the options look like. */
export function checkOptions(options: unknown, example: string): void {
  if (!isObject(options)) throw new SetupError('options', `an object such as ${example}`, options);
}

/** A number seeds as its digits do, so that an attribute and a program agree. */
export function readSeed(seed: unknown): string {
  if (seed === undefined) return freshSeed();
  if (Number.isFinite(seed)) return String(seed);
  if (typeof seed === 'string' && seed.length <= LONGEST_SEED) return seed;
  throw new SetupError('seed', `a number, or text of at most ${LONGEST_SEED} characters`, seed);
}

function readSeeding({ seed, generator }: Record<string, unknown>): Seeding {
  if (generator === undefined) return { seed: readSeed(seed) };
  if (generator !== 'chacha20') throw new SetupError('generator', '"chacha20"', generator);
  if (typeof seed === 'string' && CHACHA_KEY.test(seed)) return { seed, generator };
  throw new SetupError('seed', '32 small hex digits, for chacha20', seed);
}

export function readWhole(field: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max)
    return value;
  throw new SetupError(field, `a whole number from ${min} to ${max}`, value);
}

/** Keeps `rules` only where it is given, so that an old record's setup reads back unchanged. */
export function readSetup<Types extends GameTypes>(
  game: GameRules<Types>,
  asked: unknown,
): Setup<Types['options']> {
  if (!isObject(asked)) throw new SetupError('setup', 'an object such as { players: 3 }', asked);
  const { min, max } = game.players;
  const players = readWhole('players', asked.players, min, max);
  const { rules } = asked;
  const setup = { players, ...readSeeding(asked), ...game.rules.readOptions(asked, players) };
  const fields = Object.keys(setup);
  const unknown = Object.keys(asked).find(
    (field) => ![...fields, 'rules', 'generator'].includes(field),
  );
  if (unknown !== undefined) {
    throw new SetupError('setup', `the fields ${fields.join(', ')}`, unknown);
  }
  if (rules === undefined) return setup;
  return { ...setup, rules: readWhole('rules', rules, 1, game.rules.version) };
}

/** The setup of a new game, which is played under the newest rules unless others are asked for. */
export function newSetup<Types extends GameTypes>(
  game: GameRules<Types>,
  asked: unknown,
): Setup<Types['options']> {
  checkGame(game);
  const setup = readSetup(game, asked);
  const { version } = game.rules;
  return version > 1 ? { ...setup, rules: setup.rules ?? version } : setup;
}
