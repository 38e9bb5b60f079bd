import { CLASS_LIMITS } from '@deerstalker/core/classroom';
import { TableError } from '@deerstalker/core/online';
import type { Logger } from 'pino';
import { attempt } from './attempt.js';
import { Batcher } from './batcher.js';
import { classOf, ClassRows } from './class-rows.js';
import type { StoredClass, StoredPupil, StoredTeam } from './class-rows.js';
import type { Database } from './schema.js';

export const CLASS_LIFETIME = CLASS_LIMITS.days * 24 * 60 * 60 * 1000;

export type OpenClass<State, Pupil, Team> = StoredClass<State> & { rows: ClassRows<Pupil, Team> };

/** What one change writes. */
export interface ClassEdit<State, Pupil, Team> {
  state?: State;
  /** New ones, or in place of those with their ids. */
  pupils?: Omit<StoredPupil<Pupil>, 'revision'>[];
  teams?: Omit<StoredTeam<Team>, 'revision'>[];
  /** It needs `state` beside it, which has every watcher read the whole class again. */
  removedPupil?: number;
  /** Drops the teams there are, before any in `teams` is written. */
  dropsTeams?: boolean;
}

interface Change<State, Pupil, Team> {
  code: string;
  decide(found?: OpenClass<State, Pupil, Team>): Promise<ClassEdit<State, Pupil, Team>>;
}

/**
 * Classes, with their pupils and teams. No process owns a class: each change locks its row. Any
 * failure of the database is a `TableError` with the reason `storage`.
 */
export class ClassStore<State, Pupil, Team> {
  readonly #db: Database;
  readonly #attempt: <Result>(work: () => Promise<Result>) => Promise<Result>;
  readonly #batcher = new Batcher((changes: Change<State, Pupil, Team>[]) => this.#commit(changes));

  constructor(db: Database, log: Logger) {
    this.#db = db;
    this.#attempt = (work) => attempt(log, work);
  }

  /** `false` if the code is taken. */
  async create(code: string, state: State): Promise<boolean> {
    const row = { code, state: JSON.stringify(state), revision: 1, state_revision: 1 };
    const insert = this.#db
      .insertInto('classes')
      .values({ ...row, active_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing());
    return !!(await this.#attempt(() => insert.executeTakeFirst())).numInsertedOrUpdatedRows;
  }

  async find(code: string): Promise<OpenClass<State, Pupil, Team> | undefined> {
    const query = this.#db.selectFrom('classes').selectAll().where('code', '=', code);
    const row = await this.#attempt(() => query.executeTakeFirst());
    return row && { ...classOf<State>(row), rows: new ClassRows(this.#db, code, this.#attempt) };
  }

  /** Whose is the code to rejoin with that has this hash. */
  findRejoiner(rejoin: string): Promise<{ code: string; id: number } | undefined> {
    const query = this.#db.selectFrom('pupils').select(['code', 'id']).where('rejoin', '=', rejoin);
    return this.#attempt(() => query.executeTakeFirst());
  }

  /**
   * Resolves once the edit is committed. `decide` gets the class, locked and at its next revision.
   * It may throw, to refuse, and must read only through the class that it is given.
   */
  async change(code: string, decide: Change<State, Pupil, Team>['decide']): Promise<void> {
    const refused = await this.#batcher.add({ code, decide });
    if (refused) throw refused.error;
  }

  async delete(code: string): Promise<void> {
    await this.#attempt(() => this.#db.deleteFrom('classes').where('code', '=', code).execute());
  }

  /** Gives how many there were. */
  async deleteExpired(): Promise<number> {
    const query = this.#db
      .deleteFrom('classes')
      .where('active_at', '<', Date.now() - CLASS_LIFETIME);
    return Number((await this.#attempt(() => query.executeTakeFirst())).numDeletedRows);
  }

  #commit(changes: Change<State, Pupil, Team>[]): Promise<({ error: unknown } | undefined)[]> {
    // Every process locks classes in the same order, so that two never wait for each other.
    const ordered = changes.toSorted((one, other) => Number(one.code) - Number(other.code));
    const refusals = new Map<unknown, { error: unknown }>();
    return this.#attempt(() =>
      this.#db.transaction().execute(async (db) => {
        for (const change of ordered) {
          const found = await this.#lock(db, change.code);
          const edit = await change.decide(found).catch((error: unknown) => {
            if (error instanceof TableError && error.reason === 'storage') throw error;
            refusals.set(change, { error });
          });
          if (found && edit) await this.#write(db, found, edit);
        }
        return changes.map((change) => refusals.get(change));
      }),
    );
  }

  async #lock(db: Database, code: string): Promise<OpenClass<State, Pupil, Team> | undefined> {
    const row = await db
      .updateTable('classes')
      .set((column) => ({ revision: column('revision', '+', 1), active_at: Date.now() }))
      .where('code', '=', code)
      .returningAll()
      .executeTakeFirst();
    return row && { ...classOf<State>(row), rows: new ClassRows(db, code, this.#attempt) };
  }

  async #write(
    db: Database,
    { code, revision }: StoredClass<State>,
    { state, pupils = [], teams = [], removedPupil, dropsTeams }: ClassEdit<State, Pupil, Team>,
  ): Promise<void> {
    if (state) {
      const row = { state: JSON.stringify(state), state_revision: revision };
      await db.updateTable('classes').set(row).where('code', '=', code).execute();
    }
    if (removedPupil)
      await db
        .deleteFrom('pupils')
        .where('code', '=', code)
        .where('id', '=', removedPupil)
        .execute();
    if (dropsTeams) await db.deleteFrom('teams').where('code', '=', code).execute();
    for (const [table, members] of [
      ['pupils', pupils],
      ['teams', teams],
    ] as const) {
      for (const { id, ...member } of members) {
        const row = { ...member, state: JSON.stringify(member.state), revision };
        await db
          .insertInto(table)
          .values({ ...row, code, id })
          .onConflict((conflict) => conflict.columns(['code', 'id']).doUpdateSet(row))
          .execute();
      }
    }
  }
}
