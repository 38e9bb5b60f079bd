import { TableError } from '@deerstalker/core/online';
import type { Connection } from './connection.js';
import { knows, type TableState } from './table-state.js';

/** In milliseconds, how long a host may be away before another acts for them. It covers a reload. */
export const HOST_GRACE = 10_000;
const MOST_SPECTATORS = 100;
const MOST_DEVICES = 5;

/** Who is at a table now. None of it is stored. */
export class Attendance {
  readonly connections = new Set<Connection>();
  readonly #openedAt = performance.now();
  readonly #leftAt = new Map<string, number>();

  get isAnyonePresent(): boolean {
    for (const { holder } of this.connections) if (holder) return true;
    return false;
  }

  isPresent(holder: string | undefined): boolean {
    for (const each of this.connections) if (holder && each.holder === holder) return true;
    return false;
  }

  spectatorsOf(state: TableState): number {
    return [...this.connections].filter(({ holder }) => holder && !knows(state, holder)).length;
  }

  /** The owner, or while they are away, the first person who is in their seat. */
  hostOf({ owner, seats }: TableState): string {
    const awaySince = this.#leftAt.get(owner) ?? this.#openedAt;
    if (this.isPresent(owner) || performance.now() - awaySince < HOST_GRACE) return owner;
    return seats.find(({ holder }) => this.isPresent(holder))?.holder ?? owner;
  }

  /** A seat's holder always gets in: past the limit, their oldest device makes way. */
  admit(connection: Connection, holder: string, state: TableState): void {
    if (!connection.holder && !knows(state, holder) && this.spectatorsOf(state) >= MOST_SPECTATORS)
      throw new TableError('full', `A table has at most ${MOST_SPECTATORS} spectators.`);
    connection.holder = holder;
    const devices = [...this.connections].filter((each) => each.holder === holder);
    const message = `A seat is open on at most ${MOST_DEVICES} devices.`;
    for (const old of devices.slice(0, -MOST_DEVICES)) old.dismiss({ reason: 'replaced', message });
  }

  remove(connection: Connection, state: TableState): void {
    this.connections.delete(connection);
    if (connection.holder === state.owner) this.#leftAt.set(state.owner, performance.now());
  }
}
