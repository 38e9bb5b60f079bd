import type { Level } from './bot-games.js';

export interface Target {
  atLeast?: number;
  atMost?: number;
  under?: number;
}

export interface GameTargets {
  tag: string;
  /** The table size at which it is measured. */
  players: number;
  /** Times the speed of boardgame.io. */
  replaySpeed: Target;
  /** Move types without which a game goes on for ever. */
  endingMoves?: string[];
  /** Each target is the percentage of games that the first of `seats` wins. */
  contests: { seats: Level[]; games: number; target?: Target }[];
}

const GAMES: Record<string, GameTargets> = {
  'baker-street': {
    tag: 'baker-street-case',
    players: 3,
    replaySpeed: { atLeast: 2 },
    contests: [
      { seats: ['casual', 'casual', 'casual'], games: 200 },
      { seats: ['expert', 'expert', 'casual'], games: 1000, target: { atLeast: 80 } },
      { seats: ['expert', 'expert', 'expert'], games: 300, target: { atLeast: 95 } },
    ],
  },
  clue: {
    tag: 'clue-board',
    players: 4,
    replaySpeed: { atLeast: 2 },
    endingMoves: ['accuse'],
    contests: [
      { seats: ['casual', 'random', 'random', 'random'], games: 200 },
      { seats: ['casual', 'casual', 'casual', 'casual'], games: 200 },
      {
        seats: ['expert', 'casual', 'casual', 'casual'],
        games: 1000,
        target: { atLeast: 85 },
      },
      { seats: ['baseline', 'casual', 'casual', 'casual'], games: 1000 },
      {
        seats: ['expert', 'baseline', 'baseline', 'baseline'],
        games: 500,
        target: { atLeast: 28 },
      },
    ],
  },
  'dead-end': {
    tag: 'dead-end-drive',
    players: 4,
    replaySpeed: { atLeast: 2 },
    contests: [
      { seats: ['casual', 'random', 'random', 'random'], games: 200 },
      { seats: ['expert', 'casual', 'casual', 'casual'], games: 1000, target: { atLeast: 60 } },
      { seats: ['baseline', 'casual', 'casual', 'casual'], games: 1000 },
      {
        seats: ['expert', 'baseline', 'baseline', 'baseline'],
        games: 1000,
        target: { atLeast: 35 },
      },
      { seats: ['expert', 'baseline'], games: 500, target: { atLeast: 57 } },
    ],
  },
  moriarty: {
    tag: 'moriarty-web',
    players: 4,
    replaySpeed: { atLeast: 1 },
    contests: [
      ...[3, 4, 5, 6].map((size) => ({
        seats: Array<Level>(size).fill('random'),
        games: 500,
        target: { under: 5 },
      })),
      { seats: ['casual', 'casual', 'casual', 'casual'], games: 200 },
    ],
  },
};

export const TENFOLD_RECORD = { atMost: 12 };
export const AGREEMENT_PERCENT = { atLeast: 100 };
export const COUNTING_SPEED = { atLeast: 300 };
export const NONE_REFUSED = { atMost: 0 };
/** How far an estimate may be from the exact odds, in any cell. */
export const ESTIMATE_POINTS = { atMost: 5 };
export const CERTAINTY_SPEED = { atLeast: 10 };
export const HIGHER_CASES_EASIER = { atMost: 0 };
export const BASELINE_LEAD_POINTS = { atLeast: 0 };
/** Of the gap between Baker Street's baseline and play with every hand face up. */
export const CEILING_GAP_PERCENT = { atLeast: 50 };
export const STALE_WIN_RATES = { atMost: 0 };
export const ENDING_PERCENT = { atLeast: 10 };
export const SEAT_PERCENT = { atLeast: 20, atMost: 30 };
export const CHAIR_POINTS = { atMost: 5 };
export const TRAP_PERCENT = { atLeast: 5 };
export const MORIARTY_WIN_PERCENT = { atLeast: 55 };
export const MORIARTY_GAIN_POINTS = { atLeast: 0 };
export const MORIARTY_TURNS = { atLeast: 8, atMost: 30 };
/** By the number of characters. Three or four experts win so often that there is less room for a gap. */
export const ADVANCED_GAP_POINTS = {
  3: { atLeast: 0 },
  4: { atLeast: 5 },
  5: { atLeast: 10 },
  6: { atLeast: 10 },
};
export const GUIDED_WIN_PERCENT = { atLeast: 60 };
export const PUZZLE_MS = { under: 50 };
export const TENFOLD_WORKSHEETS = { atMost: 12 };
export const SEEK_MS = { under: 50 };
export const LONGEST_TASK_MS = { under: 50 };
/** Times the time that `@lichess-org/pgn-viewer` takes. */
export const FIRST_PAINT = { atMost: 0.8 };
/** Times the time of one element. */
export const TEN_ELEMENTS = { atMost: 1.5 };
export const NONE_LEFT = { atMost: 0 };
/** For 200 games: the engine's own caches move the heap by a few kilobytes either way. */
export const HEAP_GROWTH_KB = { under: 20 };
/** Times the moves of boardgame.io's server, for a second of CPU. */
export const SERVER_SPEED = { atLeast: 2 };
/** Of the bytes that boardgame.io's server sends. */
export const SEAT_BYTES_PERCENT = { atMost: 20 };
/** Times the 99th percentile with ten tables. */
export const BUSY_ROUND_TRIP = { atMost: 5 };
export const NONE_DROPPED = { atMost: 0 };
export const SERVER_MEMORY_MB = { under: 1000 };

export function targetsOf({ id }: { id: string }): GameTargets {
  const targets = GAMES[id];
  if (!targets) throw new Error(`bench/targets.ts has no row for the game "${id}".`);
  return targets;
}

/**
 * A guard against an accident, such as bundling another game. In kilobytes of 1,000 bytes, gzipped.
 * @param script a file in `dist/`
 */
export function sizeTargetOf(script: string): Target | undefined {
  if (script === 'deerstalker.js') return { atMost: 280 };
  const isGame = Object.values(GAMES).some(({ tag }) => script === `${tag}.js`);
  return isGame ? { atMost: 100 } : undefined;
}

/** Of simulated pupils, after the check-up. */
export const DIAGNOSED_PERCENT = { atLeast: 90 };
export const FALSELY_ACCUSED_PERCENT = { under: 5 };
