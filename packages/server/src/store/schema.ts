import type { Kysely } from 'kysely';

interface MemberRow {
  code: string;
  id: number;
  /** As JSON. */
  state: string;
  /** The class's revision at which this row last changed. */
  revision: number;
}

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
  classes: {
    code: string;
    /** A `ClassState`, as JSON. */
    state: string;
    /** Counts the changes to the class, its pupils and its teams. */
    revision: number;
    /** The revision at which `state` last changed. */
    state_revision: number;
    active_at: number;
  };
  pupils: MemberRow & {
    /** The hashes of the pupil's token, and of the code with which they may rejoin. */
    holder: string;
    rejoin: string | null;
  };
  teams: MemberRow;
}

export type Database = Kysely<Schema>;
