#!/usr/bin/env node
import type { Logger } from 'pino';
import { renderANSI } from 'uqr';
import { createLog } from './log.js';
import { startServer, type RunningServer } from './server.js';
import { HELP, readSettings, StartError, type Settings } from './settings.js';
import { loadGames } from './tables/known-games.js';

/** In milliseconds. All that was acknowledged is stored, so giving up loses nothing. */
const LONGEST_STOP = 8000;

/** For the person at the terminal. It goes to standard error, so that the log stays JSON. */
function greet([first = '', ...others]: string[], { host }: Settings): void {
  const isLocal = /^(127\.|localhost$|::1$)/.test(host);
  const lines = [
    isLocal ? undefined : renderANSI(`${first}/`, { border: 2 }),
    `Deerstalker is at ${first}/ (Ctrl+C stops it)`,
    ...others.map((address) => `and at ${address}/`),
    isLocal ? 'Only this machine can reach it. Add --lan to let in the local network.' : undefined,
  ];
  console.error(`\n${lines.filter(Boolean).join('\n')}\n`);
}

function stopOnSignals(server: RunningServer, log: Logger): void {
  let isStopping = false;
  const exit = (code: number, message: string): void => {
    log.info(message);
    process.exit(code);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      log.info({ signal }, 'stopping');
      setTimeout(() => exit(1, 'gave up waiting to stop'), LONGEST_STOP);
      server.stop().then(
        () => exit(0, 'stopped'),
        () => exit(1, 'stopped with a fault'),
      );
    });
  }
}

async function main(): Promise<void> {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (!settings) return console.log(HELP);
  for (const module of settings.games) {
    await loadGames(module).catch((error: Error) => {
      throw new StartError(error.message);
    });
  }
  const log = createLog(settings.logLevel);
  // Colyseus does not await all of its writes to Redis, and games go on without those.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
  const server = await startServer(settings, log);
  stopOnSignals(server, log);
  log.info({ url: `${server.addresses[0]}/` }, 'listening');
  greet(server.addresses, settings);
}

await main().catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
});
