import { clue, deadEnd, type Game } from 'deerstalker/core';
import type { CasualWinPercent } from '../../packages/core/src/engine/index.js';
import { CASUAL_WIN_PERCENT as IN_CLUE } from '../../packages/core/src/games/clue/bots/win-rates.js';
import { CASUAL_WIN_PERCENT as IN_DEAD_END } from '../../packages/core/src/games/dead-end/bots/win-rates.js';
import { seatsOf, winRate } from '../bot-games.js';
import type { Figure } from '../figure.js';

const GAMES = 120;
const STATED: [Game, CasualWinPercent][] = [
  [clue, IN_CLUE],
  [deadEnd, IN_DEAD_END],
];

/** What the start screens of the games of rivals say. */
export async function* measure(): AsyncGenerator<Figure> {
  for (const [game, stated] of STATED) {
    for (const level of ['random', 'expert'] as const) {
      for (let players = game.players.min; players <= game.players.max; players++) {
        const seats = ['casual' as const, ...seatsOf(level, players - 1)];
        const { wins, rate } = await winRate(game, { seats, games: GAMES });
        const percent = stated[level][players] ?? NaN;
        yield {
          what: `${game.id}: casual wins against ${players - 1} ${level}`,
          value: Math.round(100 * rate),
          unit: '%',
          target: { atLeast: percent, atMost: percent },
          detail: `${wins} of ${GAMES} games`,
        };
      }
    }
  }
}
