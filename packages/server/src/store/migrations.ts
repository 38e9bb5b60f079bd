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
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration/.test(error.message);
  throw isNewer ? new Error('a newer deerstalker-server has written to it') : error;
}
