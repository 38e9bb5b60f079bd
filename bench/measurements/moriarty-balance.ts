import { moriarty } from 'deerstalker/core';
import { EXPERT_WIN_PERCENT } from '../../packages/core/src/games/moriarty/bots/win-rates.js';
import { playBots, seatsOf, shareOf, type Level, type Share } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { median } from '../ranking.js';
import {
  ADVANCED_GAP_POINTS,
  MORIARTY_GAIN_POINTS,
  MORIARTY_TURNS,
  MORIARTY_WIN_PERCENT,
} from '../targets.js';

const GAMES = { 3: 200, 4: 500, 5: 200, 6: 200 };

interface Result extends Share {
  games: number;
  /** The length of each game that was won. */
  turns: number[];
}

function play(level: Level, characters: number, games: number, advanced = false): Result {
  const seats = seatsOf(level, characters);
  const turns = Array.from({ length: games }, (_, round) => {
    const match = playBots(moriarty, { seats, seed: `contest ${round}`, options: { advanced } });
    const draws = match.record().moves.filter(({ type }) => type === 'draw');
    return match.phase === 'solved' ? [draws.length] : [];
  }).flat();
  return { ...shareOf(turns.length, games), games, turns };
}

function percent(what: string, { rate, wins, games, low, high }: Result): Figure {
  const interval = `${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`;
  const detail = `${wins} of ${games} games; 95% interval ${interval}`;
  return { what: `moriarty: ${what}`, value: 100 * rate, unit: '%', detail };
}

/** How often experts win Moriarty's Web, at each size of table. */
export function* measure(): Generator<Figure> {
  for (const size of [3, 4, 5, 6] as const) {
    const standard = play('expert', size, GAMES[size]);
    yield { ...percent(`${size} experts win`, standard), target: MORIARTY_WIN_PERCENT };
    const advanced = play('expert', size, GAMES[size], true);
    yield percent(`${size} experts win the advanced game`, advanced);
    const stated = EXPERT_WIN_PERCENT[size];
    yield {
      what: `moriarty: error in the stated win rates of ${size}`,
      value: Math.max(
        Math.abs(stated.standard - Math.round((100 * standard.wins) / standard.games)),
        Math.abs(stated.advanced - Math.round((100 * advanced.wins) / advanced.games)),
      ),
      unit: 'points',
      target: { atMost: 0 },
    };

    const baseline = play('baseline', size, GAMES[size]);
    yield percent(`${size} baseline experts win`, baseline);
    yield {
      what: `moriarty: ${size} experts win more than the baseline`,
      value: 100 * (standard.low - baseline.high),
      unit: 'points',
      target: MORIARTY_GAIN_POINTS,
      detail: 'the gap between the intervals',
    };
    yield {
      what: `moriarty: the advanced game is clearly harder for ${size}`,
      value: 100 * (standard.low - advanced.high),
      unit: 'points',
      target: ADVANCED_GAP_POINTS[size],
      detail: 'the gap between the intervals',
    };
    if (size !== 4) continue;
    yield {
      what: 'moriarty: median length of a game that 4 experts win',
      value: median(standard.turns, Number),
      unit: 'turns',
      target: MORIARTY_TURNS,
    };
  }
}
