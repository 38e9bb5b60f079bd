import { createBot, levelsOf, type CreateBot, type OwnBot } from './bot.js';
import { SetupError } from './errors.js';
import type { BotLevel, Game, GameTypes } from './game.js';
import { intervalOf } from './interval.js';
import { isObject } from './json.js';
import { createMatch, type Match } from './match.js';
import { fingerprint } from './random.js';
import { checkGame, checkOptions, readSeed, readWhole } from './setup.js';

export interface Tournament<Types extends GameTypes, Name extends string> {
  /** For each name, a level or a bot of your own. */
  bots: Record<Name, BotLevel | NoInfer<CreateBot<Types>>>;
  /** How many games to play. Left out, it is 100. */
  games?: number;
  /** The same seed gives the same deals, whichever bots play. */
  seed?: string | number;
  /** The number of seats. Left out, it is the number of bots, or the nearest that the game takes. */
  players?: number;
  /** The game's own options, as for `createMatch`. */
  options?: NoInfer<Partial<Types['options']>>;
}

export interface Standing {
  wins: number;
  /** The games in which it had a seat. */
  games: number;
  /** The 95% Wilson interval of its win rate, from 0 to 1. */
  interval: [low: number, high: number];
}

interface Entrant<Types extends GameTypes> {
  name: string;
  create: CreateBot<Types>;
  wins: number;
  games: number;
}

const MOST_GAMES = 1_000_000;
/** Bots that are still playing after this many moves are stuck. */
const MOST_MOVES = 10_000;
/** With the numbers of a game and a seat after it, this much of a seed is within a seed's limit. */
const SEED_LENGTH = 180;

function readEntrants<Types extends GameTypes>(game: Game<Types>, bots: unknown): Entrant<Types>[] {
  if (!isObject(bots) || !Object.keys(bots).length)
    throw new SetupError('bots', 'an object such as { mine: create, rival: "casual" }', bots);
  const levels = levelsOf(game);
  return Object.entries(bots).map(([name, bot]) => {
    const level = levels.find((each) => each === bot);
    if (!level && typeof bot !== 'function')
      throw new SetupError(`bots.${name}`, `${levels.join(', ')} or a function`, bot);
    // A bot's seed holds the game's, and so every secret. A developer's bot gets its fingerprint.
    const create: CreateBot<Types> = ({ seed }) =>
      level
        ? createBot(game, { level, seed })
        : (bot as CreateBot<Types>)({ seed: fingerprint(seed) });
    return { name, create, wins: 0, games: 0 };
  });
}

/** Plays to the end, and gives the winning seats. */
async function playOut<Types extends GameTypes>(
  match: Match<Types>,
  seated: Entrant<Types>[],
  seed: string,
): Promise<number[]> {
  const bots: OwnBot<Types['view'], Types['move']>[] = [];
  for (let step = 1; match.toMove !== null; step++) {
    if (step > MOST_MOVES)
      throw new Error(`The game with the seed "${seed}" has not ended in ${MOST_MOVES} moves.`);
    const seat = match.toMove;
    const { name, create } = seated[seat] as Entrant<Types>;
    try {
      const bot = (bots[seat] ??= await create({ seed: `${seed} bot ${seat}` }));
      match.play(seat, await bot.choose(match.view(seat), match.legalMoves(seat)));
    } catch (cause) {
      const where = `in seat ${seat}, at move ${step} of the game with the seed "${seed}"`;
      throw new Error(`The bot "${name}" failed ${where}. ${String(cause)}`, { cause });
    }
  }
  return match.outcome?.winners ?? [];
}

/**
 * Plays bots against each other, or together in a cooperative game. They fill the seats in order,
 * and move round by one after each game. Rejects if one throws or picks an illegal move.
 */
export async function runTournament<Types extends GameTypes, Name extends string>(
  game: Game<Types>,
  tournament: Tournament<Types, Name>,
): Promise<Record<Name, Standing>> {
  checkGame(game);
  checkOptions(tournament, '{ bots: { one: "expert", other: "casual" }, games: 100 }');
  const entrants = readEntrants(game, tournament.bots);
  const { min, max } = game.players;
  const usual = Math.max(min, Math.min(entrants.length, max));
  const players = readWhole('players', tournament.players ?? usual, min, max);
  const rounds = readWhole('games', tournament.games ?? 100, 1, MOST_GAMES);
  const series = readSeed(tournament.seed).slice(-SEED_LENGTH);
  const options: Partial<Types['options']> = tournament.options ?? {};
  checkOptions(options, '{ case: 2 }');

  for (let round = 0; round < rounds; round++) {
    const seed = `${series} ${round}`;
    const seated = Array.from(
      { length: players },
      (_, seat) => entrants.at((seat - round) % entrants.length) as Entrant<Types>,
    );
    const winners = await playOut(createMatch(game, { ...options, players, seed }), seated, seed);
    for (const entrant of new Set(seated)) {
      entrant.games++;
      if (winners.some((seat) => seated[seat] === entrant)) entrant.wins++;
    }
  }
  return Object.fromEntries(
    entrants.map(({ name, wins, games }) => [
      name,
      { wins, games, interval: intervalOf(wins, games) },
    ]),
  ) as Record<Name, Standing>;
}
