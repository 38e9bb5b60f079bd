import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import type { Logger } from 'pino';
import { Changes } from './classes/changes.js';
import type { ClassState, PupilState, TeamState } from './classes/class-state.js';
import { createApp } from './http/app.js';
import { listen } from './listen.js';
import { checkPresence, startMatchmaker, stopMatchmaker } from './matchmaker.js';
import { StartError, type Settings } from './settings.js';
import { ClassStore } from './store/class-store.js';
import { openDatabase } from './store/database.js';
import { TableStore } from './store/table-store.js';
import { BotPool } from './tables/bot-pool.js';
import { Directory } from './tables/directory.js';
import type { TableState } from './tables/table-state.js';

export interface RunningServer {
  addresses: string[];
  stop(): Promise<void>;
}

// In milliseconds.
const EXPIRY_INTERVAL = 3_600_000;
const OWNER_CHECK_INTERVAL = 30_000;
const HEALTH_INTERVAL = 1000;

/** The build puts the site beside this code's folder. */
const siteFolder = fileURLToPath(new URL('../site', import.meta.url));

function failsAs(what: string): (error: Error) => never {
  return (error) => {
    throw new StartError(`${what}: ${error.message || (error as NodeJS.ErrnoException).code}`);
  };
}

/** Shares one answer among the calls of an interval, so that asking costs the database little. */
function sharedFor(interval: number, ask: () => Promise<unknown>): () => Promise<void> {
  let last = { answer: Promise.resolve<unknown>(undefined), at: -Infinity };
  return async () => {
    if (performance.now() - last.at > interval) last = { answer: ask(), at: performance.now() };
    await last.answer;
  };
}

export async function startServer(settings: Settings, log: Logger): Promise<RunningServer> {
  const { databaseUrl, redisUrl, publicUrl, proxies } = settings;
  const db = await openDatabase(databaseUrl, log).catch(failsAs('Cannot use DATABASE_URL'));
  const store = new TableStore<TableState>(db, log);
  const bots = new BotPool();
  const directory = new Directory(store, bots, log);
  const checkHealth = sharedFor(HEALTH_INTERVAL, () =>
    Promise.all([store.checkWritable(), checkPresence()]),
  );
  const classes = {
    store: new ClassStore<ClassState, PupilState, TeamState>(db, log),
    changes: new Changes(),
    directory,
    log,
  };
  const app = createApp({ directory, classes, siteFolder, proxies, log, checkHealth });

  async function expire(): Promise<void> {
    const count = await store.deleteExpired();
    if (count) log.info({ count }, 'tables expired');
    const classCount = await classes.store.deleteExpired();
    if (classCount) log.info({ count: classCount }, 'classes expired');
  }
  // The store has logged any failure, and the next run tries again.
  const tolerantly = (job: () => Promise<void>) => () => job().catch(() => undefined);
  await tolerantly(expire)();
  const timers = [
    setInterval(tolerantly(expire), EXPIRY_INTERVAL),
    setInterval(
      tolerantly(() => directory.closeLostTables()),
      OWNER_CHECK_INTERVAL,
    ),
  ];

  // The matchmaker needs the port, so requests are turned away until it is ready.
  let isReady = false;
  const server = createServer((request, response) =>
    isReady ? app(request, response) : response.writeHead(503, { connection: 'close' }).end(),
  );
  const own = await listen(server, settings);
  const address = publicUrl ?? (redisUrl && own[0]);
  await startMatchmaker(server, { redisUrl, address, log }).catch(failsAs('Cannot use REDIS_URL'));
  await Promise.all([directory.start(), classes.changes.start()]);
  isReady = true;

  return {
    addresses: publicUrl ? [publicUrl] : own,
    async stop() {
      isReady = false;
      timers.forEach(clearInterval);
      server.close();
      await stopMatchmaker();
      await directory.settled();
      await Promise.all([bots.stop(), db.destroy()]);
    },
  };
}
