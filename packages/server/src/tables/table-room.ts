import { CloseCode, Room, ServerError, type Client } from '@colyseus/core';
import {
  clientMessage,
  HEARTBEAT,
  LARGEST_MESSAGE,
  MESSAGE_TYPE,
  TableError,
} from '@deerstalker/core/online';
import type { Logger } from 'pino';
import { Attendance, HOST_GRACE } from './attendance.js';
import { AutomaticMoves } from './automatic-moves.js';
import type { BotPool } from './bot-pool.js';
import { Connection, REQUESTS_PER_SECOND } from './connection.js';
import { FrameDiffer } from './frame-differ.js';
import { framesOf } from './frames.js';
import { checkShape, refusalOf } from './refusal.js';
import { handleRequest, isRematchAgreed } from './requests.js';
import { deal, REMOVED } from './seating.js';
import { LostTableError, type Table } from './table.js';

export interface RoomOptions {
  table: Table;
  bots: BotPool;
  log: Logger;
  onClosed(): void;
}

function parseMessage(bytes: Buffer): { id?: unknown } | null {
  if (bytes.length > LARGEST_MESSAGE)
    throw new TableError('too-large', `A message has at most ${LARGEST_MESSAGE} bytes.`);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new TableError('malformed', 'The message is not JSON.');
  }
}

/** The sockets of one table. It closes when the last one does, and is built again on demand. */
export class TableRoom extends Room {
  /** No Colyseus state is kept. This only runs the room's clock, which `null` would run at 60 Hz. */
  override patchRate = 1000;
  /** Past this, a client is no longer refused but dropped. */
  override maxMessagesPerSecond = 2000;

  readonly #attendance = new Attendance();
  #options!: RoomOptions;
  #automaticMoves!: AutomaticMoves;
  #isPublishing = false;
  #isClosed = false;

  override onCreate(options: RoomOptions): void {
    const { table, bots, log } = (this.#options = options);
    this.roomId = table.claim.room;
    this.#automaticMoves = new AutomaticMoves(table, bots, log);
    table.changed.add(() => this.#afterChange());
    table.lost.add(() => void this.disconnect(CloseCode.MAY_TRY_RECONNECT));
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Buffer) => {
      void this.#receive(client.userData as Connection, bytes);
    });
    this.clock.setInterval(() => {
      for (const connection of this.#attendance.connections) connection.beat();
    }, HEARTBEAT);
    this.#reviewAbsences();
    log.debug('table opened');
  }

  override onJoin(client: Client): void {
    // Colyseus lets in a socket that was reserved before the room began to close.
    if (this.#isClosed) throw new ServerError(CloseCode.MAY_TRY_RECONNECT, 'The room has closed.');
    const connection = (client.userData = new Connection(client));
    this.#attendance.connections.add(connection);
    // Tells the client that it may speak.
    connection.send({});
  }

  override onLeave(client: Client): void {
    this.#attendance.remove(client.userData as Connection, this.#options.table.state);
    this.#afterChange();
    this.#reviewAbsences();
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    this.#stopPlay();
    return super.disconnect(closeCode);
  }

  override async onDispose(): Promise<void> {
    this.#stopPlay();
    await this.#options.table.settled;
    this.#options.onClosed();
    this.#options.log.debug('table closed');
  }

  #stopPlay(): void {
    this.#isClosed = true;
    this.#automaticMoves.refresh(false);
  }

  /** Someone who is still away after the grace neither hosts nor holds up a rematch. */
  #reviewAbsences(): void {
    const { table } = this.#options;
    // The room's clock is up to one tick behind.
    this.clock.setTimeout(() => {
      this.#afterChange();
      table
        .change((state) => (isRematchAgreed(state, this.#attendance) ? deal(state) : state))
        .catch(() => undefined);
    }, HOST_GRACE + this.patchRate);
  }

  async #receive(connection: Connection, bytes: Buffer): Promise<void> {
    const { table, log } = this.#options;
    let id: number | undefined;
    try {
      const isAdmitted = connection.admitsRequest();
      const message = parseMessage(bytes);
      if (typeof message?.id === 'number') id = message.id;
      if (!isAdmitted)
        throw new TableError('too-frequent', `At most ${REQUESTS_PER_SECOND} requests a second.`);
      const { request } = checkShape(clientMessage, message);
      await handleRequest({ table, attendance: this.#attendance, connection }, request);
      if (id === undefined) return;
      connection.reply(id);
    } catch (error) {
      // The room is closing. The client sends its move again to the next one.
      if (error instanceof LostTableError) return;
      connection.reply(id, refusalOf(error, log));
    }
    this.#afterChange();
  }

  #afterChange(): void {
    if (this.#isClosed) return;
    this.#automaticMoves.refresh(this.#attendance.isAnyonePresent);
    // Later, so that a change and the reply to the request for it go in one message.
    if (!this.#isPublishing) setImmediate(() => this.#publish());
    this.#isPublishing = true;
  }

  #publish(): void {
    const { table } = this.#options;
    const { connections } = this.#attendance;
    this.#isPublishing = false;
    for (const each of connections)
      if (each.holder && table.state.removed.includes(each.holder)) each.dismiss(REMOVED);
    const frameFor = framesOf(table, this.#attendance);
    const differ = new FrameDiffer();
    for (const each of connections)
      each.update(each.holder ? frameFor(each.holder) : undefined, differ);
  }
}
