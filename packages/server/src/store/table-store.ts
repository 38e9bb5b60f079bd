import type { Logger } from 'pino';
import { attempt } from './attempt.js';
import { MoveWriter } from './move-writer.js';
import type { Database } from './schema.js';

const DAY = 24 * 60 * 60 * 1000;
/** How long a table is kept after its last change. */
const LIFETIMES = { inPlay: 30 * DAY, otherwise: 7 * DAY };
const CODES_PER_QUERY = 500;

export interface StoredTable<State> {
  code: string;
  state: State;
  version: number;
  room: string | null;
  claimedAt: number;
}

/** A room's right to write to a table. Every write checks it. */
export interface Claim {
  code: string;
  room: string;
}

/** Tables and their moves. Any failure of the database is a `TableError` with the reason `storage`. */
export class TableStore<State> {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #moves: MoveWriter;

  constructor(db: Database, log: Logger) {
    this.#db = db;
    this.#log = log;
    this.#moves = new MoveWriter(db);
  }

  /** `false` if the code is taken. */
  create(code: string, state: State): Promise<boolean> {
    const row = { code, state: JSON.stringify(state), version: 0, in_play: 0, claimed_at: 0 };
    return this.#attempt(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('tables')
        .values({ ...row, active_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      return !!numInsertedOrUpdatedRows;
    });
  }

  find(code: string): Promise<StoredTable<State> | undefined> {
    return this.#attempt(async (db) => {
      const [row] = await db.selectFrom('tables').selectAll().where('code', '=', code).execute();
      if (!row) return undefined;
      const { state, version, room, claimed_at: claimedAt } = row;
      return { code, state: JSON.parse(state) as State, version, room, claimedAt };
    });
  }

  /** Takes a table over, unless it has changed since it was read. */
  claim({ code, version, room: owner }: StoredTable<State>, room: string): Promise<boolean> {
    return this.#attempt(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('tables')
        .set({ room, claimed_at: Date.now() })
        .where('code', '=', code)
        .where('version', '=', version)
        .where('room', owner === null ? 'is' : '=', owner)
        .executeTakeFirst();
      return !!numUpdatedRows;
    });
  }

  /** The owner of each of these tables that still exists. */
  ownersOf(codes: readonly string[]): Promise<Map<string, string | null>> {
    return this.#attempt(async (db) => {
      const owners = new Map<string, string | null>();
      for (let start = 0; start < codes.length; start += CODES_PER_QUERY) {
        const some = codes.slice(start, start + CODES_PER_QUERY);
        const query = db.selectFrom('tables').select(['code', 'room']).where('code', 'in', some);
        for (const { code, room } of await query.execute()) owners.set(code, room);
      }
      return owners;
    });
  }

  movesOf(code: string, round: number): Promise<unknown[]> {
    return this.#attempt(async (db) => {
      const rows = await db
        .selectFrom('moves')
        .select('move')
        .where('code', '=', code)
        .where('round', '=', round)
        .orderBy('step')
        .execute();
      return rows.map(({ move }) => JSON.parse(move) as unknown);
    });
  }

  /** `false` if the claim has been lost, or the step has a move. */
  addMove({ code, room }: Claim, round: number, step: number, move: unknown): Promise<boolean> {
    return this.#attempt(() =>
      this.#moves.write(room, { code, round, step, move: JSON.stringify(move) }),
    );
  }

  /** Replaces that version, and drops the moves of earlier rounds. `false` if the claim has been lost. */
  update(
    { code, room }: Claim,
    version: number,
    { state, round, isInPlay }: { state: State; round: number; isInPlay: boolean },
  ): Promise<boolean> {
    const change = { state: JSON.stringify(state), version: version + 1, in_play: +isInPlay };
    return this.#attempt((outer) =>
      outer.transaction().execute(async (db) => {
        const { numUpdatedRows } = await db
          .updateTable('tables')
          .set({ ...change, active_at: Date.now() })
          .where('code', '=', code)
          .where('room', '=', room)
          .where('version', '=', version)
          .executeTakeFirst();
        if (!numUpdatedRows) return false;
        await db.deleteFrom('moves').where('code', '=', code).where('round', '<', round).execute();
        return true;
      }),
    );
  }

  async delete(codes: readonly string[]): Promise<void> {
    if (!codes.length) return;
    await this.#attempt((db) => db.deleteFrom('tables').where('code', 'in', codes).execute());
  }

  /** Gives how many there were. */
  deleteExpired(): Promise<number> {
    const now = Date.now();
    return this.#attempt(async (db) => {
      const { numDeletedRows } = await db
        .deleteFrom('tables')
        .where('active_at', '<', now - LIFETIMES.otherwise)
        .where((is) => is('in_play', '=', 0).or('active_at', '<', now - LIFETIMES.inPlay))
        .executeTakeFirst();
      return Number(numDeletedRows);
    });
  }

  /** Rejects unless the database takes a write, as a full disk still answers reads. */
  async checkWritable(): Promise<void> {
    await this.#attempt((outer) =>
      outer.transaction().execute(async (db) => {
        const row = { code: '', state: '', version: 0, in_play: 0, active_at: 0, claimed_at: 0 };
        await db.insertInto('tables').values(row).execute();
        await db.deleteFrom('tables').where('code', '=', '').execute();
      }),
    );
  }

  #attempt<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return attempt(this.#log, () => work(this.#db));
  }
}
