import type { ServerProcess } from '../../scripts/server-process.js';
import type { Figure } from '../figure.js';
import { asOneString, jsonSize, meanViewOf } from '../online/equal-state.js';
import { version } from '../online/idle-match.js';
import { withServer } from '../online/servers.js';
import { playClueGames, playIdleGames } from '../online/whole-games.js';
import { median } from '../ranking.js';
import { SERVER_SPEED, type Target } from '../targets.js';

interface Round {
  moves: number;
  /** In bytes, the mean for a move. */
  stateSize: number;
  /** Each server's seconds of CPU. */
  ours: number;
  sameShape: number;
  oneString: number;
}

const TABLES = 50;
const WARM_UP_ROUNDS = 1;
const ROUNDS = 3;

/** The servers take turns, so that other load on the machine slows both alike. */
async function playRound(ourServer: ServerProcess, theirServer: ServerProcess): Promise<Round> {
  const { records, cpuSeconds: ours } = await playClueGames(ourServer, TABLES);
  const games = records.map((record) => ({
    state: meanViewOf(record),
    moves: record.moves.length,
  }));
  const padded = games.map((game) => ({ ...game, state: asOneString(game.state) }));
  const moves = games.reduce((sum, game) => sum + game.moves, 0);
  const bytes = games.reduce((sum, game) => sum + game.moves * jsonSize(game.state.shared), 0);
  const sameShape = await playIdleGames(theirServer, games);
  const oneString = await playIdleGames(theirServer, padded);
  return { moves, stateSize: bytes / moves, ours, sameShape, oneString };
}

function compare(
  rounds: Round[],
  theirs: 'sameShape' | 'oneString',
  what: string,
  target?: Target,
): Figure {
  const ratioOf = (round: Round): number => round[theirs] / round.ours;
  const round = median(rounds, ratioOf);
  const rate = (seconds: number): string => Math.round(round.moves / seconds).toLocaleString('en');
  const ratios = rounds.map((each) => ratioOf(each).toFixed(2)).join(', ');
  return {
    what,
    value: ratioOf(round),
    unit: 'times',
    target,
    detail: `${rate(round.ours)} moves a CPU second against ${rate(round[theirs])} (boardgame.io ${version}); ${round.moves} moves, state of ${Math.round(round.stateSize)} bytes; rounds ${ratios}`,
  };
}

export async function* measure(): AsyncGenerator<Figure> {
  const rounds: Round[] = [];
  await withServer('deerstalker', (ours) =>
    withServer('boardgame.io', async (theirs) => {
      while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push(await playRound(ours, theirs));
    }),
  );
  const warm = rounds.slice(WARM_UP_ROUNDS);
  yield compare(warm, 'sameShape', "moves for server CPU, against boardgame.io's", SERVER_SPEED);
  yield compare(warm, 'oneString', 'the same, with its state as one long string');
}
