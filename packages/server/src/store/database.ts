import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, PostgresDialect, type Dialect } from 'kysely';
import type { Logger } from 'pino';
import { migrate } from './migrations.js';
import type { Database } from './schema.js';

/** In milliseconds. Past this a move is refused, so that its player is not left waiting. */
const QUERY_WAIT = 4000;

async function postgresDialect(connectionString: string, log: Logger): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: QUERY_WAIT,
    query_timeout: QUERY_WAIT,
    // Or a process that froze in a transaction would keep its tables from every other.
    idle_in_transaction_session_timeout: QUERY_WAIT,
  });
  // Unheard, a connection that the database drops would end the process. The query in hand fails too.
  pool.on('connect', (client) => client.on('error', () => undefined));
  pool.on('error', (error) => log.warn({ err: error }, 'database connection lost'));
  return new PostgresDialect({ pool });
}

async function dialectOf(url: string, log: Logger): Promise<Dialect> {
  if (!url.startsWith('file:')) return postgresDialect(url, log);
  const { sqliteDialect } = await import('./sqlite.js');
  return sqliteDialect(url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice(5)));
}

/** Opens `file:PATH` or `postgres://…`, and brings its schema up to date. */
export async function openDatabase(url: string, log: Logger): Promise<Database> {
  const db: Database = new Kysely({ dialect: await dialectOf(url, log) });
  await migrate(db);
  return db;
}
