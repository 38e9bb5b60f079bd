import { Batcher } from './batcher.js';
import type { Database, Schema } from './schema.js';

type Row = Schema['moves'];

interface Write {
  row: Row;
  room: string;
}

/** In milliseconds. `active_at` is rounded to it, as SQLite does not write a row that is unchanged. */
const ACTIVITY_STEP = 60_000;

/** Stores moves. Those that arrive together share one transaction. */
export class MoveWriter {
  readonly #db: Database;
  readonly #batcher = new Batcher((batch: Write[]) => this.#commit(batch));

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Resolves once the move is committed, or to `false` if the room no longer owns the table or the
   * step has a move already. A room sends one move at a time.
   */
  write(room: string, row: Row): Promise<boolean> {
    return this.#batcher.add({ row, room });
  }

  #commit(batch: Write[]): Promise<boolean[]> {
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
      if (!owned.length) return batch.map(() => false);
      const inserted = await db
        .insertInto('moves')
        .values(owned.map(({ row }) => row))
        .onConflict((conflict) => conflict.doNothing())
        .returning('code')
        .execute();
      const codes = new Set(inserted.map(({ code }) => code));
      return batch.map(({ room, row }) => owners.has(room) && codes.has(row.code));
    });
  }
}
