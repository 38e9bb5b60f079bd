import assert from 'node:assert/strict';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../scripts/server-process.js';
import { ClueTable } from './clue-table.js';
import { withTables } from './open-tables.js';
import { cpuDuring, usageOf, withServer } from './servers.js';
import { playClueGames } from './whole-games.js';

export interface SteadyLoad {
  /** In milliseconds, from `play()` to its acknowledgement, without the answers that are held. */
  roundTrips: number[];
  /** In milliseconds, how late each move was begun: the delay in this process, not the server's. */
  lateness: number[];
  /** Tables at which a move failed, or did not reach every seat. */
  failedTables: number;
  reconnections: number;
  /** The share of one core that the server used. */
  cpuShare: number;
  peakBytes: number;
}

type Timings = Pick<SteadyLoad, 'roundTrips' | 'lateness' | 'failedTables'>;

/** In milliseconds, between the moves of one table. */
export const MOVE_INTERVAL = 5000;
const WARM_UP_GAMES = 50;
/** Tables begin with up to this many moves played, as a longer game costs more for each move. */
const LATEST_START = 200;
const STAGED_AT_ONCE = 100;
const SEATS = 4;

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

/** A client that loses its socket comes back unseen, but it must ask the server for a new one. */
async function countingConnections<Result>(job: () => Promise<Result>): Promise<[Result, number]> {
  let count = 0;
  const onRequest = (message: unknown): void => {
    if ((message as { request: { path: string } }).request.path === '/connections') count++;
  };
  subscribe('undici:request:create', onRequest);
  try {
    return [await job(), count];
  } finally {
    unsubscribe('undici:request:create', onRequest);
  }
}

async function load(server: ServerProcess, count: number, seconds: number): Promise<SteadyLoad> {
  await playClueGames(server, WARM_UP_GAMES);
  let timings!: Timings;
  const [cpuSeconds, connections] = await countingConnections(() =>
    withTables(Array<string>(count).fill(server.url), ClueTable.open, async (tables) => {
      await spreadStages(tables);
      return cpuDuring(server, async () => (timings = await playSteadily(tables, seconds)));
    }),
  );
  const reconnections = connections - SEATS * count;
  assert.ok(reconnections >= 0, 'Connections are not being counted.');
  const { peakBytes } = await usageOf(server);
  return { ...timings, reconnections, cpuShare: cpuSeconds / seconds, peakBytes };
}

/** Warms up a fresh server, and then keeps so many tables of Clue moving at a person's pace. */
export function runSteadyLoad(tables: number, seconds: number): Promise<SteadyLoad> {
  return withServer('deerstalker', (server) => load(server, tables, seconds));
}
