import { createBot, createMatch, runTournament } from 'deerstalker/core';
import type { Bot, BotLevel, Game, Match } from 'deerstalker/core';
import { intervalOf } from '../packages/core/src/engine/interval.js';
import { withBaseline } from './baselines/index.js';

type GameTypes = NonNullable<Game['types']>;

/** A share of games won, with its 95% Wilson interval. */
export interface Share {
  wins: number;
  rate: number;
  low: number;
  high: number;
}

export type Level = BotLevel | 'baseline';

export function seatsOf<Each extends Level>(level: Each, count: number): Each[] {
  return Array<Each>(count).fill(level);
}

export function botOf<Types extends GameTypes>(
  game: Game<Types>,
  level: Level,
  seed: string,
): Bot<Types> {
  return level === 'baseline'
    ? createBot(withBaseline(game), { level: 'expert', seed })
    : createBot(game, { level, seed });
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
  }: { seats: Level[]; seed: string; options?: Partial<Types['options']> },
): Match<Types> {
  const match = createMatch(game, { ...options, players: seats.length, seed });
  const bots = seats.map((level, seat) => botOf(game, level, `${seed} bot ${seat}`));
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

/** How often the first of `seats` wins, in a tournament. */
export async function winRate<Types extends GameTypes>(
  game: Game<Types>,
  { seats, games, options }: { seats: Level[]; games: number; options?: Partial<Types['options']> },
): Promise<Share> {
  const bots = Object.fromEntries(
    seats.map((level, seat) => [
      `seat ${seat}`,
      level === 'baseline'
        ? ({ seed }: { seed: string }): Bot<Types> => botOf(game, level, seed)
        : level,
    ]),
  );
  const [first] = Object.values(
    await runTournament(game, { bots, games, options, seed: 'contest' }),
  );
  if (!first) throw new Error('A contest needs a seat.');
  const [low, high] = first.interval;
  return { wins: first.wins, rate: first.wins / first.games, low, high };
}

export function shareOf(wins: number, games: number): Share {
  const [low, high] = intervalOf(wins, games);
  return { wins, rate: wins / games, low, high };
}
