import { bakerStreet } from 'deerstalker/core';
import { seatsOf, winRate, type Share } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { HIGHER_CASES_EASIER } from '../targets.js';

const GAMES = 100;
const CASES = [1, 2, 3, 4, 5, 6];

export async function* measure(): AsyncGenerator<Figure> {
  let easier = 0;
  for (let players = bakerStreet.players.min; players <= bakerStreet.players.max; players++) {
    const seats = seatsOf('expert', players);
    const lowerCases: Share[] = [];
    for (const number of CASES) {
      const result = await winRate(bakerStreet, { seats, games: GAMES, options: { case: number } });
      if (lowerCases.some(({ high }) => result.low > high)) easier++;
      lowerCases.push(result);
      yield {
        what: `baker-street: ${players} experts win Case ${number}, in ${GAMES} games`,
        value: 100 * result.rate,
        unit: '%',
      };
    }
  }
  yield {
    what: 'baker-street: cases clearly easier than a lower one',
    value: easier,
    unit: 'cases',
    target: HIGHER_CASES_EASIER,
    detail: 'clearly: their 95% intervals do not meet',
  };
}
