import {
  createBot,
  createMatch,
  games,
  replayMatch,
  type Game,
  type MatchRecord,
} from 'deerstalker/core';
import type { Figure } from '../figure.js';
import { targetsOf, TENFOLD_RECORD, type GameTargets } from '../targets.js';
import { timeInTurns } from '../timing.js';

const SHORT = 1000;
const LONG = 10 * SHORT;

/** Random play that never makes a move that could end the game. */
function longRecord(game: Game, { players, endingMoves = [] }: GameTargets): MatchRecord {
  const match = createMatch(game, { players, seed: 'long' });
  const bot = createBot(game, { level: 'random', seed: 'long' });
  // A random bot reads only the step, and a fresh view would copy the whole history at each one.
  const view = match.view('spectator');
  for (let step = 0; step < LONG; step++) {
    const moves = match.legalMoves(match.toMove).filter(({ type }) => !endingMoves.includes(type));
    match.play(match.toMove, bot.choose({ ...view, step }, moves));
  }
  return match.record();
}

export function* measure(): Generator<Figure> {
  for (const game of games.filter((each) => targetsOf(each).endingMoves)) {
    const long = longRecord(game, targetsOf(game));
    const short = { ...long, moves: long.moves.slice(0, SHORT) };
    // Ten short replays make a job as long as the other, and so as open to interruption.
    const [tenShort, oneLong] = timeInTurns(
      () => Array.from({ length: 10 }, () => replayMatch(short).phase),
      () => replayMatch(long),
    );
    const oneShort = tenShort / 10;
    yield {
      what: `${game.id}: time to replay a record ten times as long`,
      value: oneLong / oneShort,
      unit: 'times',
      target: TENFOLD_RECORD,
      detail: `${SHORT} moves in ${oneShort.toFixed(1)} ms, ${LONG} in ${oneLong.toFixed(1)} ms`,
    };
  }
}
