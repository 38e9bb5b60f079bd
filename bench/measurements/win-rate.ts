import { games } from 'deerstalker/core';
import { winRate } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { targetsOf } from '../targets.js';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export async function* measure(): AsyncGenerator<Figure> {
  for (const game of games) {
    for (const contest of targetsOf(game).contests) {
      const [level, ...others] = contest.seats;
      const { wins, rate, low, high } = await winRate(game, contest);
      yield {
        what: `${game.id}: ${level} wins at a table with ${others.join(', ')}`,
        value: 100 * rate,
        unit: '%',
        target: contest.target,
        detail: `${wins} of ${contest.games} games; 95% interval ${percent(low)} to ${percent(high)}`,
      };
    }
  }
}
