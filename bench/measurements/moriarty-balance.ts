import { moriarty } from 'deerstalker/core';
import { playBots, shareOf, winRate } from '../bot-games.js';
import { ADVANCED_GAP_POINTS, WEB_TURNS, WEB_WIN_PERCENT } from '../targets.js';

const GAMES = 500;
const FEWER_GAMES = 200;

const experts = (count) => Array(count).fill('expert');
const interval = ({ low, high }) =>
  `95% interval ${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`;

/** The balance of the borders and cards of Moriarty's Web, among experts. */
export function* measure() {
  const turns = Array.from({ length: GAMES }, (_, round) =>
    playBots(moriarty, { seats: experts(4), seed: `contest ${round}` }),
  )
    .filter(({ phase }) => phase === 'solved')
    .map((match) => match.record().moves.filter(({ type }) => type === 'draw').length)
    .sort((one, other) => one - other);
  const standard = shareOf(turns.length, GAMES);
  yield {
    what: `moriarty: 4 experts win, in ${GAMES} games`,
    value: 100 * standard.rate,
    unit: '%',
    target: WEB_WIN_PERCENT,
    detail: interval(standard),
  };
  yield {
    what: 'moriarty: median length of a game that 4 experts win',
    value: turns[turns.length >> 1],
    unit: 'turns',
    target: WEB_TURNS,
  };

  const advanced = winRate(moriarty, {
    seats: experts(4),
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
    const result = winRate(moriarty, { seats: experts(characters), games: FEWER_GAMES });
    yield {
      what: `moriarty: ${characters} experts win, in ${FEWER_GAMES} games`,
      value: 100 * result.rate,
      unit: '%',
      detail: interval(result),
    };
  }
}
