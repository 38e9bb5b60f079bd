import type { IllegalMoveReason } from '../engine/errors.js';

export type TableFault =
  | 'malformed'
  | 'too-large'
  | 'too-frequent'
  | 'too-long'
  | 'bad-setup'
  | 'bad-name'
  | 'bad-code'
  | 'bad-token'
  | 'bad-server'
  | 'no-table'
  | 'other-game'
  | 'not-host'
  | 'not-now'
  | 'removed'
  | 'replaced'
  | 'full'
  | 'outdated'
  | 'old-server'
  | 'storage'
  | 'unavailable'
  | 'unreachable'
  | 'closed';

/** A refusal by an online table. Its message is for developers; elements word its `reason`. */
export class TableError extends Error {
  override readonly name = 'TableError';

  constructor(
    readonly reason: TableFault,
    message: string,
  ) {
    super(message);
  }
}

/** An error, as it crosses the wire. */
export type Refusal = { reason: TableFault; message: string } | { illegal: IllegalMoveReason };
