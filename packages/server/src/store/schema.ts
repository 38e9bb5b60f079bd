import type { Kysely } from 'kysely';

export interface Schema {
  tables: {
    code: string;
    /** A `TableState`, as JSON. */
    state: string;
    /** Counts the changes of `state`. */
    version: number;
    /** 1 while a game is in progress, which keeps the table for longer. */
    in_play: number;
    /** Milliseconds since 1970, as is `claimed_at`. */
    active_at: number;
    /** The one room that may write to this table. */
    room: string | null;
    claimed_at: number;
  };
  moves: {
    code: string;
    round: number;
    step: number;
    /** As JSON. */
    move: string;
  };
}

export type Database = Kysely<Schema>;
