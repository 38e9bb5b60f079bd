import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

/** In milliseconds. SQLite waits on the main thread, so this is short. */
const LOCK_WAIT = 500;
const MOST_STATEMENTS = 2000;

export function sqliteDialect(path: string): SqliteDialect {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Sqlite(path);
  // With FULL, a commit is on the disk before it returns, so a power cut loses nothing.
  for (const setting of [
    `busy_timeout = ${LOCK_WAIT}`,
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    'secure_delete = FAST',
  ])
    database.pragma(setting);
  const { ino } = statSync(path);
  const statements = new Map<string, SqliteStatement>();

  /** SQLite would go on writing to a file that has been deleted, and lose it all at the next start. */
  function checkFile(): void {
    if (statSync(path, { throwIfNoEntry: false })?.ino !== ino)
      throw new Error('the database file has been moved or deleted');
  }

  function prepare(sql: string): SqliteStatement {
    // After a full disk SQLite has rolled back by itself, and a second rollback would hide the cause.
    if (sql === 'rollback')
      return database.prepare(database.inTransaction ? sql : 'select 1') as never;
    checkFile();
    if (statements.size > MOST_STATEMENTS) statements.clear();
    let statement = statements.get(sql);
    if (!statement) statements.set(sql, (statement = database.prepare(sql) as never));
    return statement;
  }

  function close(): void {
    // The driver leaves the log unmerged, and then a copy of the one file would lack the last moves.
    database.pragma('wal_checkpoint(TRUNCATE)');
    database.close();
  }

  return new SqliteDialect({ database: { prepare, close } });
}
