import { createBot, createMatch, levelsOf } from '@deerstalker/core/engine';
import type { AnyMove, Bot, BotLevel, Game, MatchRecord, Viewer } from '@deerstalker/core/engine';
import { at, failureAt } from './failure.js';
import { once } from './once.js';
import type { CheckOptions } from './options.js';

const LONGEST_GAME = 10_000;
/** A short game is played again until there are this many moves to check, or this many games. */
const FEWEST_MOVES = 200;
const MOST_GAMES = 50;

export interface BotGames {
  players: number;
  records(): MatchRecord[];
}

export function playerCounts({ players: { min, max } }: Game): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** Every seat, and the spectator. */
export function viewersOf(players: number): Viewer[] {
  return [...Array(players).keys(), 'spectator'];
}

/** The record of a whole game between bots. The levels go round the seats. */
export function playThrough(
  game: Game,
  setup: { players: number; seed: string },
  levels: readonly BotLevel[],
): MatchRecord {
  const moves: AnyMove[] = [];
  const match = at({ setup, moves, step: 0 }, () => createMatch(game, setup));
  const bots = Array.from({ length: setup.players }, (_, seat) =>
    createBot(game, { level: levels[seat % levels.length], seed: `${setup.seed} ${seat}` }),
  );
  try {
    for (let seat; (seat = match.toMove) !== null;) {
      if (moves.length === LONGEST_GAME) throw new Error('The game has not ended');
      if (!bots[seat]) throw new Error(`The seat to move is ${seat}, which is not at the table`);
      const move = (bots[seat] as Bot).choose(match.view(seat), match.legalMoves(seat));
      moves.push(move);
      match.play(seat, move);
    }
  } catch (error) {
    throw failureAt({ setup, moves, step: moves.length }, error);
  }
  return match.record();
}

/** The games that the checks look at, for one count of players. They are played once. */
export function botGames(game: Game, { variants }: CheckOptions, players: number): BotGames {
  const records = once(() => {
    const levels = levelsOf(game);
    const play = (seed: string, table: BotLevel[], options = {}): MatchRecord =>
      playThrough(game, { players, seed: `secret-${players}-${seed}`, ...options }, table);
    // Random bots alone end a game early, so the levels also play each other.
    const tables = [...levels.map((level) => [level]), levels, levels.toReversed()];
    const played = [
      ...tables.map((table, index) => play(`0-${index}`, table)),
      ...(variants?.(players) ?? []).map((each, index) => play(`${index + 1}-0`, levels, each)),
    ];
    while (played.length < MOST_GAMES && played.flatMap(({ moves }) => moves).length < FEWEST_MOVES)
      played.push(play(`0-${played.length}`, tables[played.length % tables.length] as BotLevel[]));
    return played;
  });
  return { players, records };
}
