import { bakerStreet } from 'deerstalker/core';
import { EXPERT_WIN_PERCENT } from '../../packages/core/src/games/baker-street/bots/win-rates.js';
import { faceUpWinRate } from '../baker-street/face-up.js';
import { seatsOf, winRate, type Level, type Share } from '../bot-games.js';
import type { Figure } from '../figure.js';
import {
  BASELINE_LEAD_POINTS,
  CEILING_GAP_PERCENT,
  HIGHER_CASES_EASIER,
  STALE_WIN_RATES,
} from '../targets.js';

const CASES = [1, 2, 3, 4, 5, 6];
const FIRST_HARD_CASE = 3;
const FACE_UP_GAMES = 100;

type Options = Partial<NonNullable<(typeof bakerStreet)['types']>['options']>;

interface Comparison {
  games: number;
  expert: Share;
  baseline: Share;
  figure: Figure;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Experts and baselines play the same deals. */
async function compare(players: number, options: Options, where: string): Promise<Comparison> {
  const games = players === 3 ? 300 : 150;
  const rateOf = (level: Level): Promise<Share> =>
    winRate(bakerStreet, { seats: seatsOf(level, players), games, options });
  const [expert, baseline] = [await rateOf('expert'), await rateOf('baseline')];
  const figure = {
    what: `baker-street: ${players} experts lead the baseline ${where}`,
    value: 100 * (expert.rate - baseline.rate),
    unit: 'points',
    target: BASELINE_LEAD_POINTS,
    detail: `${percent(expert.rate)} against ${percent(baseline.rate)}, in ${games} games`,
  };
  return { games, expert, baseline, figure };
}

function gapClosed(number: number, { expert, baseline }: Comparison): Figure {
  const ceiling = faceUpWinRate('expert', number, FACE_UP_GAMES).rate;
  const oldCeiling = faceUpWinRate('baseline', number, FACE_UP_GAMES).rate;
  return {
    what: `baker-street: gap to the ceiling closed in Case ${number}`,
    value: (100 * (expert.rate - baseline.rate)) / (Math.max(ceiling, oldCeiling) - baseline.rate),
    unit: '%',
    target: CEILING_GAP_PERCENT,
    detail: `face up, experts win ${percent(ceiling)} and baselines ${percent(oldCeiling)}, in ${FACE_UP_GAMES} games`,
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  let easier = 0;
  const stale: string[] = [];
  for (let players = bakerStreet.players.min; players <= bakerStreet.players.max; players++) {
    const lowerCases: Share[] = [];
    for (const number of CASES) {
      const result = await compare(players, { case: number }, `in Case ${number}`);
      const { expert } = result;
      if (lowerCases.some(({ high }) => expert.low > high)) easier++;
      lowerCases.push(expert);
      const rounded = Math.round((100 * expert.wins) / result.games);
      if (rounded !== EXPERT_WIN_PERCENT[players]?.[number - 1])
        stale.push(`${players} players in Case ${number} win ${rounded}`);
      yield result.figure;
      if (players === 3 && number >= FIRST_HARD_CASE) yield gapClosed(number, result);
    }
  }
  yield (await compare(3, { case: 4, characters: 'dealt' }, 'with Characters')).figure;
  yield {
    what: 'baker-street: cases clearly easier than a lower one',
    value: easier,
    unit: 'cases',
    target: HIGHER_CASES_EASIER,
    detail: 'clearly: their 95% intervals do not meet',
  };
  yield {
    what: 'baker-street: entries of bots/win-rates.ts that differ',
    value: stale.length,
    unit: '',
    target: STALE_WIN_RATES,
    detail: stale.join('; '),
  };
}
