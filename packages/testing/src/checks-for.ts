import { isObject, SetupError, type Game, type GameTypes } from '@deerstalker/core/engine';
import { checkGame } from '@deerstalker/core/inspection';
import { botGames, playerCounts } from './bot-games.js';
import { chartChecks } from './chart-checks.js';
import { matchChecks } from './match-checks.js';
import type { Check, CheckOptions } from './options.js';
import { ruleChecks } from './rule-checks.js';
import { secrecyChecks } from './secrecy.js';

const OPTIONS: readonly string[] = [
  'redeal',
  'showsOnlyInLog',
  'pieces',
  'box',
  'variants',
  'invariants',
  'impossible',
  'records',
  'aspect',
  'worthTrying',
] satisfies (keyof CheckOptions)[];

/** A misspelt option would leave its check out, unnoticed. */
function checkOptions(options: unknown): void {
  if (!isObject(options)) throw new SetupError('options', 'an object such as { redeal }', options);
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new SetupError('options', `the fields ${OPTIONS.join(', ')}`, unknown);
  const { redeal, box, pieces } = options;
  if (redeal !== null && typeof redeal !== 'function')
    throw new SetupError('redeal', 'a function, or null for a game with no secrets', redeal);
  if (box && !pieces) throw new SetupError('pieces', 'a function, when "box" is given', pieces);
}

/** The checks that every game must pass. Nothing is played until one is run. */
export function checksFor<Types extends GameTypes>(
  game: Game<Types>,
  options: CheckOptions<NoInfer<Types>>,
): Check[];
export function checksFor(game: Game, options: CheckOptions): Check[] {
  checkGame(game);
  checkOptions(options);
  const forEachCount = playerCounts(game).flatMap((players) => {
    const games = botGames(game, options, players);
    return [
      ...ruleChecks(game, options, games),
      ...matchChecks(game, games),
      ...secrecyChecks(game, options, games),
    ].map(({ name, run }) => ({ name: `${game.id} for ${players}: ${name}`, run }));
  });
  const ofChart = chartChecks(game, options).map(({ name, run }) => ({
    name: `${game.id} statechart: ${name}`,
    run,
  }));
  return [...forEachCount, ...ofChart];
}
