import type { MatchRecord } from 'deerstalker/core';
import type { Figure } from '../figure.js';
import { ClueTable } from '../online/clue-table.js';
import { bytesSentDuring } from '../online/counting-relay.js';
import { jsonSize, meanViewOf } from '../online/equal-state.js';
import type { idleGames } from '../online/idle-games.js';
import { IdleMatch, version } from '../online/idle-match.js';
import { withServer } from '../online/servers.js';
import { largest, median } from '../ranking.js';
import { SEAT_BYTES_PERCENT } from '../targets.js';

interface Game {
  record: MatchRecord;
  ours: number;
  theirs: number;
  theirDeltas: number;
}

const GAMES = 11;

async function playClue(url: string): Promise<{ record: MatchRecord; ours: number }> {
  let record!: MatchRecord;
  const ours = await bytesSentDuring(url, async (relayUrl) => {
    const table = await ClueTable.open(url, relayUrl);
    record = await table.playToEnd().finally(() => table.close());
  });
  return { record, ours };
}

function playIdle(url: string, record: MatchRecord, game: keyof typeof idleGames): Promise<number> {
  return bytesSentDuring(url, async (lastSeatUrl) => {
    const match = await IdleMatch.open(url, meanViewOf(record), { game, lastSeatUrl });
    await match.play(record.moves.length).finally(() => match.close());
  });
}

async function playGame(ourUrl: string, theirUrl: string): Promise<Game> {
  const { record, ours } = await playClue(ourUrl);
  const theirs = await playIdle(theirUrl, record, 'default');
  return { record, ours, theirs, theirDeltas: await playIdle(theirUrl, record, 'deltaState') };
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const percentOf = ({ ours, theirs }: Game): number => (100 * ours) / theirs;

export async function* measure(): AsyncGenerator<Figure> {
  const games = await withServer('deerstalker', (ours) =>
    withServer('boardgame.io', (theirs) =>
      Promise.all(Array.from({ length: GAMES }, () => playGame(ours.url, theirs.url))),
    ),
  );
  const game = median(games, percentOf);
  const worst = largest(games, percentOf);
  const { record, ours, theirs, theirDeltas } = game;
  yield {
    what: "bytes to a seat in a game of Clue, against boardgame.io's",
    value: percentOf(game),
    unit: '%',
    target: SEAT_BYTES_PERCENT,
    detail: `${kB(ours)} against ${kB(theirs)} (boardgame.io ${version}); ${record.moves.length} moves, state of ${jsonSize(meanViewOf(record).shared)} bytes; the worst of ${GAMES} games ${percentOf(worst).toFixed(1)}%, in ${worst.record.moves.length} moves`,
  };
  yield {
    what: 'the same, with its deltaState and a state that never changes',
    value: (100 * ours) / theirDeltas,
    unit: '%',
    detail: `${kB(ours)} against ${kB(theirDeltas)}`,
  };
}
