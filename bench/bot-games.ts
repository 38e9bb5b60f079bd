import { createBot, createMatch } from 'deerstalker/core';

/** Bots that are still playing after this many moves are stuck. */
const MOST_MOVES = 5000;

/**
 * Plays a game to its end, with a bot of the given level in each seat.
 * @param {import('deerstalker/core').Game} game
 * @param {{ seats: string[], seed: string, options?: object }} table
 * @returns {import('deerstalker/core').Match}
 */
export function playBots(game, { seats, seed, options }) {
  const match = createMatch(game, { ...options, players: seats.length, seed });
  const bots = seats.map((level, seat) => createBot(game, { level, seed: `${seed} bot ${seat}` }));
  for (let played = 0; match.toMove !== null; played++) {
    if (played === MOST_MOVES) {
      throw new Error(`${game.id} with ${seats} and the seed "${seed}" runs past ${played} moves.`);
    }
    const seat = match.toMove;
    const moves = match.legalMoves(seat);
    match.play(seat, moves.length === 1 ? moves[0] : bots[seat].choose(match.view(seat), moves));
  }
  return match;
}

/**
 * How often the first of `seats` wins. The bots move round one seat after each game, so that none
 * keeps the first move.
 * @param {import('deerstalker/core').Game} game
 * @param {{ seats: string[], games: number, options?: object }} contest
 * @returns {{ wins: number, rate: number, low: number, high: number }} with a 95% Wilson interval
 */
export function winRate(game, { seats, games, options }) {
  let wins = 0;
  for (let round = 0; round < games; round++) {
    const shift = round % seats.length;
    const rotated = seats.map((_, seat) => seats.at(seat - shift));
    const { outcome } = playBots(game, { seats: rotated, seed: `contest ${round}`, options });
    if (outcome.winners.includes(shift)) wins++;
  }
  return shareOf(wins, games);
}

/**
 * @param {number} wins
 * @param {number} games
 * @returns {{ wins: number, rate: number, low: number, high: number }} with a 95% Wilson interval
 */
export function shareOf(wins, games) {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return { wins, rate: wins / games, low: centre - margin, high: centre + margin };
}
