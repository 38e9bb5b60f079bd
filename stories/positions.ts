import { createBot, createMatch, formatCode } from '../packages/core/src/index.js';
import type { BotLevel, Game, Match } from '../packages/core/src/index.js';
import type { GameTypes, SetupRequest } from '../packages/core/src/engine/index.js';
import { coveringPaths } from '../test/model/paths.js';

const MOST_GAMES = 300;

/** The code of the first position, in seeded games between bots, at which `wanted` holds. */
export function codeWhere<Types extends GameTypes>(
  game: Game<Types>,
  setup: SetupRequest<Types['options']>,
  wanted: (match: Match<Types>) => unknown,
  level: BotLevel = 'casual',
): string {
  for (let seed = 0; seed < MOST_GAMES; seed++) {
    const match = createMatch(game, { ...setup, seed });
    const bot = createBot(game, { level, seed });
    while (!wanted(match) && match.toMove !== null) {
      match.play(
        match.toMove,
        bot.choose(match.view(match.toMove), match.legalMoves(match.toMove)),
      );
    }
    if (wanted(match)) return formatCode(match.record());
  }
  throw new Error(`No game of ${game.id} reached: ${wanted}`);
}

/** The first seat is to move in this phase, with a real choice, some way into the game. */
export function inPhase(phase: string, after = 20): (match: Match) => boolean {
  return (match) =>
    match.phase === phase && match.legalMoves(0).length > 1 && match.view(0).step >= after;
}

/** The code of a game with this ending, from the statechart's paths: bots seldom reach some. */
export function codeOfEnding<Types extends GameTypes>(game: Game<Types>, phase: string): string {
  const path = coveringPaths(game).find(({ phases }) => phases.at(-1) === phase);
  if (!path) throw new Error(`No path of ${game.id} ends in ${phase}`);
  const match = createMatch(game, path.setup);
  for (const move of path.moves) match.play(match.toMove as number, move);
  return formatCode(match.record());
}
