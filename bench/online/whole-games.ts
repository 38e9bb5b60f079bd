// Many games at once, each as fast as its clients go. Making the tables and joining is not counted.
import type { MatchRecord } from 'deerstalker/core';
import type { ServerProcess } from '../../scripts/server-process.js';
import { ClueTable } from './clue-table.js';
import type { IdleState } from './idle-games.js';
import { IdleMatch } from './idle-match.js';
import { withTables } from './open-tables.js';
import { cpuDuring } from './servers.js';

export interface IdleGame {
  state: IdleState;
  moves: number;
}

export function playClueGames(
  server: ServerProcess,
  count: number,
): Promise<{ records: MatchRecord[]; cpuSeconds: number }> {
  return withTables(Array<string>(count).fill(server.url), ClueTable.open, async (tables) => {
    let records: MatchRecord[] = [];
    const cpuSeconds = await cpuDuring(server, async () => {
      records = await Promise.all(tables.map((table) => table.playToEnd()));
    });
    return { records, cpuSeconds };
  });
}

/** Gives the server's seconds of CPU. */
export function playIdleGames(server: ServerProcess, games: IdleGame[]): Promise<number> {
  return withTables(
    games,
    ({ state }) => IdleMatch.open(server.url, state),
    (matches) =>
      cpuDuring(server, () =>
        Promise.all(games.map(({ moves }, index) => matches[index]?.play(moves))),
      ),
  );
}
