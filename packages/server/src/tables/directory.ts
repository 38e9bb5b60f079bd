import { setTimeout as sleep } from 'node:timers/promises';
import { generateId, matchMaker, type IRoomCache } from '@colyseus/core';
import {
  TABLE_CODE_LENGTH,
  TableError,
  type NewTableRequest,
  type SocketAddress,
} from '@deerstalker/core/online';
import type { Logger } from 'pino';
import type { StoredTable, TableStore } from '../store/table-store.js';
import type { BotPool } from './bot-pool.js';
import { drawCode, drawSecret, hashToken } from './secrets.js';
import { TableRoom, type RoomOptions } from './table-room.js';
import { newTable, type TableState } from './table-state.js';
import { Table } from './table.js';

const ROOM_NAME = 'table';
/** Where a process names each room whose table it has taken over. */
const TAKEOVERS = 'deerstalker:takeovers';
const MOST_OPEN_TABLES = 5000;
/** In milliseconds, how long another process may take to list a room that it has claimed. */
const OPENING_TIME = 500;
const ATTEMPTS = 5;

/** Makes tables, and finds or builds the one room that has each. The database decides who owns it. */
export class Directory {
  readonly #store: TableStore<TableState>;
  readonly #bots: BotPool;
  readonly #log: Logger;
  /** This process's tables, by the id of their room. */
  readonly #open = new Map<string, Table>();
  readonly #opening = new Map<string, Promise<IRoomCache | undefined>>();

  constructor(store: TableStore<TableState>, bots: BotPool, log: Logger) {
    this.#store = store;
    this.#bots = bots;
    this.#log = log;
  }

  async start(): Promise<void> {
    matchMaker.defineRoomType(ROOM_NAME, TableRoom);
    await matchMaker.presence.subscribe(TAKEOVERS, (room: string) =>
      this.#open.get(room)?.lost.notify(),
    );
  }

  get openTables(): number {
    return this.#open.size;
  }

  async create(request: NewTableRequest): Promise<{ code: string; token: string }> {
    const token = drawSecret();
    return { code: await this.add(newTable(request, hashToken(token))), token };
  }

  /** Stores a new table, and gives its code. */
  async add(state: TableState): Promise<string> {
    let code = drawCode(TABLE_CODE_LENGTH);
    while (!(await this.#store.create(code, state))) code = drawCode(TABLE_CODE_LENGTH);
    this.#log.info({ game: state.game, seats: state.seats.length }, 'table made');
    return code;
  }

  /** A room that has one of them closes at its next write, or at the next check of owners. */
  delete(codes: readonly string[]): Promise<void> {
    return this.#store.delete(codes);
  }

  find(code: string): Promise<StoredTable<TableState> | undefined> {
    return this.#store.find(code);
  }

  /** Reserves a socket at the table's room, in whichever process that is. */
  async reserve(found: StoredTable<TableState>): Promise<SocketAddress> {
    let stored: StoredTable<TableState> | undefined = found;
    for (let attempt = 1; stored && attempt <= ATTEMPTS; attempt++) {
      const room = (await this.#listedRoom(stored)) ?? (await this.#openOnce(stored));
      // If the room's process has died, Colyseus finds that out here, and unlists its rooms.
      const seat = room && (await matchMaker.reserveSeatFor(room, {}).catch(() => undefined));
      if (seat) {
        const path = `/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
        return { server: seat.publicAddress, path };
      }
      stored = await this.#store.find(stored.code);
    }
    throw new TableError('unavailable', 'The table could not be opened just now. Try again.');
  }

  /** Resolves when every write that has been begun is done. */
  async settled(): Promise<void> {
    await Promise.all([...this.#open.values()].map((table) => table.settled));
  }

  /** Closes the rooms of tables that have expired, or were taken over while Redis was down. */
  async closeLostTables(): Promise<void> {
    const tables = [...this.#open.values()];
    const owners = await this.#store.ownersOf(tables.map(({ claim }) => claim.code));
    for (const { claim, lost } of tables) if (owners.get(claim.code) !== claim.room) lost.notify();
  }

  async #listedRoom({ room, claimedAt }: StoredTable<TableState>): Promise<IRoomCache | undefined> {
    if (!room) return undefined;
    const listed = await matchMaker.getRoomById(room);
    if (listed || Date.now() - claimedAt > OPENING_TIME) return listed ?? undefined;
    await sleep(OPENING_TIME);
    return (await matchMaker.getRoomById(room)) ?? undefined;
  }

  #openOnce(stored: StoredTable<TableState>): Promise<IRoomCache | undefined> {
    const { code } = stored;
    const opening =
      this.#opening.get(code) ?? this.#openRoom(stored).finally(() => this.#opening.delete(code));
    this.#opening.set(code, opening);
    return opening;
  }

  /** `undefined` if another process was first. */
  async #openRoom(stored: StoredTable<TableState>): Promise<IRoomCache | undefined> {
    if (this.#open.size >= MOST_OPEN_TABLES)
      throw new TableError('full', `A process has at most ${MOST_OPEN_TABLES} tables open.`);
    const room = generateId();
    if (!(await this.#store.claim(stored, room))) return undefined;
    if (stored.room) void matchMaker.presence.publish(TAKEOVERS, stored.room);
    const moves = await this.#store.movesOf(stored.code, stored.state.round);
    const table = new Table(this.#store, stored, room, moves);
    const options: RoomOptions = {
      table,
      bots: this.#bots,
      // A table's code lets anyone watch it, so the log names the room.
      log: this.#log.child({ room, game: table.game.id }),
      onClosed: () => this.#open.delete(room),
    };
    const listed = await matchMaker.handleCreateRoom(ROOM_NAME, options);
    this.#open.set(room, table);
    return listed;
  }
}
