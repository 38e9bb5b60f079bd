import { createBot, createMatch, type BotLevel, type Game, type Match } from 'deerstalker/core';

type GameTypes = NonNullable<Game['types']>;

/** A share of games won, with its 95% Wilson interval. */
export interface Share {
  wins: number;
  rate: number;
  low: number;
  high: number;
}

export function seatsOf(level: BotLevel, count: number): BotLevel[] {
  return Array<BotLevel>(count).fill(level);
}

/** Bots that are still playing after this many moves are stuck. */
const MOST_MOVES = 5000;

/** Plays a game to its end, with a bot of the given level in each seat. */
export function playBots<Types extends GameTypes>(
  game: Game<Types>,
  {
    seats,
    seed,
    options = {},
  }: { seats: BotLevel[]; seed: string; options?: Partial<Types['options']> },
): Match<Types> {
  const match = createMatch(game, { ...options, players: seats.length, seed });
  const bots = seats.map((level, seat) => createBot(game, { level, seed: `${seed} bot ${seat}` }));
  for (let played = 0; match.toMove !== null; played++) {
    if (played === MOST_MOVES) {
      throw new Error(`${game.id} with ${seats} and the seed "${seed}" runs past ${played} moves.`);
    }
    const seat = match.toMove;
    const moves = match.legalMoves(seat);
    const move = moves.length === 1 ? moves[0] : bots[seat]?.choose(match.view(seat), moves);
    if (!move) throw new Error(`${game.id} has no bot in seat ${seat}.`);
    match.play(seat, move);
  }
  return match;
}

/**
 * How often the first of `seats` wins. The bots move round one seat after each game, so that none
 * keeps the first move.
 */
export function winRate<Types extends GameTypes>(
  game: Game<Types>,
  {
    seats,
    games,
    options,
  }: { seats: BotLevel[]; games: number; options?: Partial<Types['options']> },
): Share {
  let wins = 0;
  for (let round = 0; round < games; round++) {
    const shift = round % seats.length;
    const rotated = [...seats.slice(seats.length - shift), ...seats.slice(0, seats.length - shift)];
    const { outcome } = playBots(game, { seats: rotated, seed: `contest ${round}`, options });
    if (outcome?.winners.includes(shift)) wins++;
  }
  return shareOf(wins, games);
}

export function shareOf(wins: number, games: number): Share {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return { wins, rate: wins / games, low: centre - margin, high: centre + margin };
}
