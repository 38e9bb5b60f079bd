import { Migrator, type Migration } from 'kysely';
import type { Database } from './schema.js';

/** Run in the order of their names, on SQLite and on PostgreSQL. A released one never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '001-tables': {
    async up({ schema }) {
      await schema
        .createTable('tables')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('state', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('in_play', 'integer', (column) => column.notNull())
        .addColumn('active_at', 'double precision', (column) => column.notNull())
        .addColumn('room', 'text')
        .addColumn('claimed_at', 'double precision', (column) => column.notNull())
        .execute();
      await schema
        .createTable('moves')
        // Kysely gives a migration no transaction on SQLite, so it must be safe to run again.
        .ifNotExists()
        .addColumn('code', 'text', (column) =>
          column.notNull().references('tables.code').onDelete('cascade'),
        )
        .addColumn('round', 'integer', (column) => column.notNull())
        .addColumn('step', 'integer', (column) => column.notNull())
        .addColumn('move', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('one_move_a_step', ['code', 'round', 'step'])
        .execute();
    },
  },
  '002-classes': {
    async up({ schema }) {
      await schema
        .createTable('classes')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('state', 'text', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('state_revision', 'integer', (column) => column.notNull())
        .addColumn('active_at', 'double precision', (column) => column.notNull())
        .execute();
      for (const name of ['pupils', 'teams']) {
        const table = schema
          .createTable(name)
          .ifNotExists()
          .addColumn('code', 'text', (column) =>
            column.notNull().references('classes.code').onDelete('cascade'),
          )
          .addColumn('id', 'integer', (column) => column.notNull())
          .addColumn('state', 'text', (column) => column.notNull())
          .addColumn('revision', 'integer', (column) => column.notNull())
          .addPrimaryKeyConstraint(`${name}_key`, ['code', 'id']);
        if (name === 'teams') await table.execute();
        else
          await table
            .addColumn('holder', 'text', (column) => column.notNull())
            .addColumn('rejoin', 'text')
            .addUniqueConstraint('one_pupil_a_token', ['code', 'holder'])
            .addUniqueConstraint('one_pupil_a_rejoin_code', ['rejoin'])
            .execute();
      }
    },
  },
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration/.test(error.message);
  throw isNewer ? new Error('a newer deerstalker-server has written to it') : error;
}
