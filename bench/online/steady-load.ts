import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../scripts/server-process.js';
import { ClueTable } from './clue-table.js';
import { withTables } from './open-tables.js';
import { usageOf, withServer } from './servers.js';
import { playClueGames } from './whole-games.js';

export interface SteadyLoad {
  /** In milliseconds, from sending a move to its acknowledgement, without the answers that are held. */
  roundTrips: number[];
  /** In milliseconds, how late each move was begun: the delay in this process, not the server's. */
  lateness: number[];
  /** Tables at which a move failed, or did not reach every seat. */
  failedTables: number;
  closedSockets: number;
  /** The share of one core that the server used. */
  cpuShare: number;
  peakBytes: number;
}

type Timings = Pick<SteadyLoad, 'roundTrips' | 'lateness' | 'failedTables'>;

/** In milliseconds, between the moves of one table. */
const MOVE_INTERVAL = 5000;
const WARM_UP_GAMES = 50;
/** Tables begin with up to this many moves played, as a longer game costs more for each move. */
const LATEST_START = 200;
const STAGED_AT_ONCE = 100;

async function spreadStages(tables: ClueTable[]): Promise<void> {
  const waiting = tables.entries();
  const advance = async (): Promise<void> => {
    for (const [index, table] of waiting) {
      const moves = (LATEST_START * index) / tables.length;
      for (let played = 0; played < moves; played++) await table.move({ mayAccuse: false });
    }
  };
  await Promise.all(Array.from({ length: STAGED_AT_ONCE }, advance));
}

async function playSteadily(tables: ClueTable[], seconds: number): Promise<Timings> {
  const timings: Timings = { roundTrips: [], lateness: [], failedTables: 0 };
  const start = performance.now();
  const play = async (table: ClueTable): Promise<void> => {
    // At random and not evenly, so that moves meet as often as those of strangers do.
    const first = start + Math.random() * MOVE_INTERVAL;
    for (let due = first; due < start + 1000 * seconds; due += MOVE_INTERVAL) {
      await sleep(Math.max(0, due - performance.now()));
      timings.lateness.push(Math.max(0, performance.now() - due));
      const { type, ms } = await table.move({ mayAccuse: false });
      if (type !== 'show') timings.roundTrips.push(ms);
    }
  };
  await Promise.all(tables.map((table) => play(table).catch(() => timings.failedTables++)));
  return timings;
}

async function load(server: ServerProcess, count: number, seconds: number): Promise<SteadyLoad> {
  await playClueGames(server, WARM_UP_GAMES);
  return withTables(Array<string>(count).fill(server.url), ClueTable.open, async (tables) => {
    await spreadStages(tables);
    const before = await usageOf(server);
    const timings = await playSteadily(tables, seconds);
    const { cpuSeconds, peakBytes } = await usageOf(server);
    const closedSockets = tables
      .flatMap(({ seats }) => seats)
      .filter(({ isOpen }) => !isOpen).length;
    const cpuShare = (cpuSeconds - before.cpuSeconds) / seconds;
    return { ...timings, closedSockets, cpuShare, peakBytes };
  });
}

/** Warms up a fresh server, and then keeps so many tables of Clue moving at a person's pace. */
export function runSteadyLoad(tables: number, seconds: number): Promise<SteadyLoad> {
  return withServer('deerstalker', (server) => load(server, tables, seconds));
}
