import { TableError } from '@deerstalker/core/online';
import type { Logger } from 'pino';

/** Logs any failure of the database, and throws a `TableError` with the reason `storage` in its place. */
export async function attempt<Result>(log: Logger, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    log.error({ err: error }, 'database failed');
    throw new TableError('storage', 'The server cannot use its database just now. Try again.');
  }
}
