import type { Figure } from '../figure.js';
import { runSteadyLoad, type SteadyLoad } from '../online/steady-load.js';
import { percentile } from '../ranking.js';
import { BUSY_ROUND_TRIP, NONE_DROPPED, SERVER_MEMORY_MB } from '../targets.js';

/** Ten tables make two moves a second, so they need longer for a 99th percentile. */
const FEW = { tables: 10, seconds: 600 };
const MANY = { tables: 1000, seconds: 120 };

function describe({ roundTrips, lateness, cpuShare }: SteadyLoad): string {
  const ms = (times: number[], rank: number): string => `${percentile(times, rank).toFixed(1)} ms`;
  return `${roundTrips.length} moves, median ${ms(roundTrips, 50)}, slowest ${ms(roundTrips, 100)}; server at ${(100 * cpuShare).toFixed(1)}% of a core; the clients' own delay ${ms(lateness, 99)} at p99`;
}

export async function* measure(): AsyncGenerator<Figure> {
  const few = await runSteadyLoad(FEW.tables, FEW.seconds);
  const fewP99 = percentile(few.roundTrips, 99);
  yield { what: '10 tables: p99 of a move', value: fewP99, unit: 'ms', detail: describe(few) };
  const many = await runSteadyLoad(MANY.tables, MANY.seconds);
  const manyP99 = percentile(many.roundTrips, 99);
  yield { what: '1,000 tables: p99 of a move', value: manyP99, unit: 'ms', detail: describe(many) };
  yield {
    what: '1,000 tables: p99 against that of 10',
    value: manyP99 / fewP99,
    unit: 'times',
    target: BUSY_ROUND_TRIP,
  };
  yield {
    what: '1,000 tables: tables and connections dropped',
    value: many.failedTables + many.closedSockets,
    unit: '',
    target: NONE_DROPPED,
    detail: `${many.failedTables} tables, ${many.closedSockets} connections`,
  };
  yield {
    what: "1,000 tables: the server's peak resident memory",
    value: many.peakBytes / 1e6,
    unit: 'MB',
    target: SERVER_MEMORY_MB,
  };
}
