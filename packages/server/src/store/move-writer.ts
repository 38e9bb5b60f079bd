import type { Database, Schema } from './schema.js';

type Row = Schema['moves'];

interface Write {
  row: Row;
  room: string;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 200;
/** In milliseconds. `active_at` is rounded to it, as SQLite does not write a row that is unchanged. */
const ACTIVITY_STEP = 60_000;

/** Stores moves. Those that arrive together share one transaction, and so one wait for the disk. */
export class MoveWriter {
  readonly #db: Database;
  readonly #waiting: Write[] = [];
  #isWriting = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Resolves once the move is committed, or to `false` if the room no longer owns the table or the
   * step has a move already. A room sends one move at a time.
   */
  write(room: string, row: Row): Promise<boolean> {
    if (!this.#isWriting) setImmediate(() => void this.#writeBatch());
    this.#isWriting = true;
    return new Promise((resolve, reject) => this.#waiting.push({ row, room, resolve, reject }));
  }

  async #writeBatch(): Promise<void> {
    const batch = this.#waiting.splice(0, LARGEST_BATCH);
    try {
      const stored = await this.#commit(batch);
      for (const write of batch) write.resolve(stored.has(write));
    } catch (error) {
      for (const write of batch) write.reject(error);
    }
    this.#isWriting = this.#waiting.length > 0;
    if (this.#isWriting) setImmediate(() => void this.#writeBatch());
  }

  #commit(batch: Write[]): Promise<Set<Write>> {
    return this.#db.transaction().execute(async (db) => {
      // This locks each table's row, so its owner cannot change before the commit.
      const tables = await db
        .updateTable('tables')
        .set({ active_at: Math.ceil(Date.now() / ACTIVITY_STEP) * ACTIVITY_STEP })
        .where(
          'code',
          'in',
          batch.map(({ row }) => row.code),
        )
        .returning('room')
        .execute();
      const owners = new Set(tables.map(({ room }) => room));
      const owned = batch.filter(({ room }) => owners.has(room));
      if (!owned.length) return new Set();
      const inserted = await db
        .insertInto('moves')
        .values(owned.map(({ row }) => row))
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      const codes = new Set(inserted.map(({ code }) => code));
      return new Set(owned.filter(({ row }) => codes.has(row.code)));
    });
  }
}
