import { moriarty } from 'deerstalker/core';
import { playBots, seatsOf, shareOf, winRate, type Share } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { median } from '../ranking.js';
import { ADVANCED_GAP_POINTS, MORIARTY_TURNS, MORIARTY_WIN_PERCENT } from '../targets.js';

const GAMES = 500;
const FEWER_GAMES = 200;

const interval = ({ low, high }: Share): string =>
  `95% interval ${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`;

/** The balance of the borders and cards of Moriarty's Web, among experts. */
export async function* measure(): AsyncGenerator<Figure> {
  const turns = Array.from({ length: GAMES }, (_, round) =>
    playBots(moriarty, { seats: seatsOf('expert', 4), seed: `contest ${round}` }),
  )
    .filter(({ phase }) => phase === 'solved')
    .map((match) => match.record().moves.filter(({ type }) => type === 'draw').length);
  const standard = shareOf(turns.length, GAMES);
  yield {
    what: `moriarty: 4 experts win, in ${GAMES} games`,
    value: 100 * standard.rate,
    unit: '%',
    target: MORIARTY_WIN_PERCENT,
    detail: interval(standard),
  };
  yield {
    what: 'moriarty: median length of a game that 4 experts win',
    value: median(turns, Number),
    unit: 'turns',
    target: MORIARTY_TURNS,
  };

  const advanced = await winRate(moriarty, {
    seats: seatsOf('expert', 4),
    games: GAMES,
    options: { advanced: true },
  });
  yield {
    what: 'moriarty: the advanced game is clearly harder',
    value: 100 * (standard.low - advanced.high),
    unit: 'points',
    target: ADVANCED_GAP_POINTS,
    detail: `the gap between the intervals; 4 experts win ${advanced.wins} of ${GAMES} advanced games, ${interval(advanced)}`,
  };

  for (const characters of [3, 5, 6]) {
    const result = await winRate(moriarty, {
      seats: seatsOf('expert', characters),
      games: FEWER_GAMES,
    });
    yield {
      what: `moriarty: ${characters} experts win, in ${FEWER_GAMES} games`,
      value: 100 * result.rate,
      unit: '%',
      detail: interval(result),
    };
  }
}
