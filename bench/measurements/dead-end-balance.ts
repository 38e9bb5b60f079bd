import { createMatch, deadEnd } from 'deerstalker/core';
import { playBots } from '../bot-games.js';
import { CHAIR_POINTS, ENDING_PERCENT, SEAT_PERCENT, TRAP_PERCENT } from '../targets.js';

const GAMES = 1000;
const PLAYERS = 4;
const ENDINGS = ['lastAlive', 'escaped', 'detectiveArrived'];
const TRAPS = ['chandelier', 'bookcase', 'stairs', 'statue', 'fireplace'];

const percentOf = (all, one) => (100 * all.filter((each) => each === one).length) / all.length;
const nameOf = ({ x, y }) => `${x},${y}`;

function playOne(level, seed) {
  const { pawns } = createMatch(deadEnd, { players: PLAYERS, seed }).view(null);
  const seats = Array(PLAYERS).fill(level);
  const { outcome, favourite, log } = playBots(deadEnd, { seats, seed }).view(null);
  return {
    ending: outcome.reason,
    seat: outcome.winners[0],
    chairs: Object.values(pawns).map(nameOf),
    chair: nameOf(pawns[favourite]),
    traps: log.filter(({ type }) => type === 'spring').map(({ trap }) => trap),
  };
}

/** The balance of 13 Dead End Drive's board, among equal bots. */
export function* measure() {
  for (const level of ['casual', 'expert']) {
    const games = Array.from({ length: GAMES }, (_, index) => playOne(level, `mansion ${index}`));
    const all = (key) => games.flatMap((game) => game[key]);
    const figure = (what, value, target) => ({
      what: `dead-end, ${PLAYERS} ${level} bots: ${what}`,
      value,
      unit: '%',
      target,
    });

    for (const ending of ENDINGS) {
      yield figure(`ends in ${ending}`, percentOf(all('ending'), ending), ENDING_PERCENT);
    }
    for (let seat = 0; seat < PLAYERS; seat++) {
      yield figure(`seat ${seat} wins`, percentOf(all('seat'), seat), SEAT_PERCENT);
    }
    for (const trap of TRAPS) {
      yield figure(`falls to the ${trap}`, percentOf(all('traps'), trap), TRAP_PERCENT);
    }
    const chairs = games[0].chairs.toSorted();
    const shares = chairs.map((chair) => percentOf(all('chair'), chair));
    const furthest = Math.max(...shares.map((share) => Math.abs(share - 100 / chairs.length)));
    yield {
      ...figure('the chair furthest from even', furthest, CHAIR_POINTS),
      unit: 'points',
      detail: `the winning heir's chair, in ${GAMES} games: ${chairs.map((chair, index) => `(${chair}) ${shares[index].toFixed(1)}%`).join(', ')}`,
    };
  }
}
