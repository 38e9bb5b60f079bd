import type { Selectable } from 'kysely';
import type { Database, Schema } from './schema.js';

export interface StoredClass<State> {
  code: string;
  state: State;
  revision: number;
  stateRevision: number;
  activeAt: number;
}

export interface StoredTeam<State> {
  id: number;
  state: State;
  revision: number;
}

export interface StoredPupil<State> extends StoredTeam<State> {
  holder: string;
  rejoin: string | null;
}

export function classOf<State>(row: Selectable<Schema['classes']>): StoredClass<State> {
  const { code, revision, state_revision: stateRevision, active_at: activeAt } = row;
  return { code, state: JSON.parse(row.state) as State, revision, stateRevision, activeAt };
}

/** Reads the pupils and the teams of one class. */
export class ClassRows<Pupil, Team> {
  readonly #db: Database;
  readonly #code: string;
  readonly #guard: <Result>(query: () => Promise<Result>) => Promise<Result>;

  constructor(
    db: Database,
    code: string,
    guard: <Result>(query: () => Promise<Result>) => Promise<Result>,
  ) {
    this.#db = db;
    this.#code = code;
    this.#guard = guard;
  }

  /** Those that have changed since a revision, in the order in which they joined. */
  pupils(since = 0): Promise<StoredPupil<Pupil>[]> {
    return this.#pupilsWhere('revision', '>', since);
  }

  async pupilWith(
    column: 'id' | 'holder',
    value: number | string,
  ): Promise<StoredPupil<Pupil> | undefined> {
    return (await this.#pupilsWhere(column, '=', value))[0];
  }

  teams(since = 0): Promise<StoredTeam<Team>[]> {
    return this.#teamsWhere('revision', '>', since);
  }

  async team(id: number): Promise<StoredTeam<Team> | undefined> {
    return (await this.#teamsWhere('id', '=', id))[0];
  }

  async #pupilsWhere(
    column: 'id' | 'holder' | 'revision',
    is: '=' | '>',
    value: number | string,
  ): Promise<StoredPupil<Pupil>[]> {
    const query = this.#db
      .selectFrom('pupils')
      .select(['id', 'state', 'revision', 'holder', 'rejoin'])
      .where('code', '=', this.#code)
      .where(column, is, value)
      .orderBy('id');
    const rows = await this.#guard(() => query.execute());
    return rows.map((row) => ({ ...row, state: JSON.parse(row.state) as Pupil }));
  }

  async #teamsWhere(
    column: 'id' | 'revision',
    is: '=' | '>',
    value: number,
  ): Promise<StoredTeam<Team>[]> {
    const query = this.#db
      .selectFrom('teams')
      .select(['id', 'state', 'revision'])
      .where('code', '=', this.#code)
      .where(column, is, value)
      .orderBy('id');
    const rows = await this.#guard(() => query.execute());
    return rows.map((row) => ({ ...row, state: JSON.parse(row.state) as Team }));
  }
}
