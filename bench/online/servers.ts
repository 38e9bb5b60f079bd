import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { ServerProcess } from '../../scripts/server-process.js';
import { serverMain } from '../../scripts/workspace.js';

export interface Usage {
  /** User and system time, of all threads. */
  cpuSeconds: number;
  /** The most resident memory that it has had. */
  peakBytes: number;
}

const MAINS = {
  deerstalker: serverMain,
  'boardgame.io': fileURLToPath(new URL('boardgame-io-server.js', import.meta.url)),
};
const probe = new URL('usage-probe.js', import.meta.url).href;

/** Runs a job beside a fresh server, which has a process of its own. */
export async function withServer<Result>(
  name: keyof typeof MAINS,
  job: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  // Outside production boardgame.io checks every state for serialisability, which slows it unfairly.
  const server = new ServerProcess({ NODE_ENV: 'production' }, ['--import', probe, MAINS[name]]);
  try {
    return await job(await server.start());
  } finally {
    await server.remove();
  }
}

export async function usageOf({ child, log }: ServerProcess): Promise<Usage> {
  const asked = log.length;
  child.stdin?.write('\n');
  for (;;) {
    await once(child.stdout as Readable, 'data', { signal: AbortSignal.timeout(30_000) });
    const answer = log.slice(asked).find((line) => line.startsWith('{"usage"'));
    if (answer) return (JSON.parse(answer) as { usage: Usage }).usage;
  }
}

/** The seconds of CPU that a server uses while a job runs. */
export async function cpuDuring(
  server: ServerProcess,
  job: () => Promise<unknown>,
): Promise<number> {
  const before = await usageOf(server);
  await job();
  return (await usageOf(server)).cpuSeconds - before.cpuSeconds;
}
