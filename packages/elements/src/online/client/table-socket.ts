import { Room } from '@colyseus/sdk';
import { IllegalMoveError } from '@deerstalker/core/engine';
import { applyPatch, HEARTBEAT, MESSAGE_TYPE, TableError } from '@deerstalker/core/online';
import type { Frame, Point, Refusal, ServerMessage, TableRequest } from '@deerstalker/core/online';

/** In milliseconds. A phone that changes network leaves a socket that seems open, and is not. */
const LONGEST_SILENCE = 2.5 * HEARTBEAT;
const LONGEST_REQUEST = 12_000;

interface Pending {
  request: TableRequest;
  settle(error?: Error): void;
}

interface SocketListener {
  onFrame(frame: Frame): void;
  onPoint(point: Point): void;
}

const cutOff = (): TableError => new TableError('unreachable', 'The connection was lost.');

/** One socket to a table's room, from its opening to its close. */
export class TableSocket {
  /** Whether the room answered. */
  readonly opened: Promise<boolean>;
  /** Resolves with the cause. */
  readonly closed: Promise<TableError>;

  readonly #room = new Room('table');
  readonly #listener: SocketListener;
  readonly #pending = new Map<number, Pending>();
  #onOpened!: (isOpen: boolean) => void;
  #onClosed!: (cause: TableError) => void;
  #cause: TableError | undefined;
  #frame: Frame | undefined;
  #lastId = 0;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, listener: SocketListener) {
    const room = this.#room;
    this.#listener = listener;
    this.opened = new Promise((resolve) => (this.#onOpened = resolve));
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
    // Colyseus's own reconnection needs the same room, and a restart loses that.
    room.reconnection.enabled = false;
    room.onLeave(() => this.close());
    room.onError(() => this.close());
    room.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
      if (!this.#cause) this.#receive(JSON.parse(new TextDecoder().decode(bytes)));
    });
    room.connect(url, {});
    this.#expectMessage();
  }

  /** With no answer in time, the socket is taken for dead. */
  request(request: TableRequest, patience = LONGEST_REQUEST): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#cause) throw this.#cause;
      const id = ++this.#lastId;
      this.#send({ id, request });
      const timer = setTimeout(() => this.close(), patience);
      const settle = (error?: Error): void => {
        clearTimeout(timer);
        this.#pending.delete(id);
        if (error) reject(error);
        else resolve();
      };
      this.#pending.set(id, { request, settle });
    });
  }

  close(cause = cutOff()): void {
    if (this.#cause) return;
    this.#cause = cause;
    clearTimeout(this.#silence);
    this.#room.connection.close();
    this.#onOpened(false);
    this.#onClosed(cause);
    for (const { settle } of [...this.#pending.values()]) settle(cause);
  }

  #send(message: { id?: number; request: TableRequest }): void {
    this.#room.sendBytes(MESSAGE_TYPE, new TextEncoder().encode(JSON.stringify(message)));
  }

  #expectMessage(): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.close(), LONGEST_SILENCE);
  }

  #receive({ patch, replies, point, farewell }: ServerMessage): void {
    this.#onOpened(true);
    this.#expectMessage();
    if (farewell) return this.close(this.#errorOf(farewell) as TableError);
    for (const { id = 0, refusal } of replies ?? []) {
      const pending = this.#pending.get(id);
      pending?.settle(refusal && this.#errorOf(refusal, pending.request));
    }
    if (patch) this.#listener.onFrame((this.#frame = applyPatch(this.#frame, patch)));
    if (point) this.#listener.onPoint(point);
    // Answered here and not by a timer, which a browser slows in a hidden tab.
    if (this.#frame && !patch && !replies && !point) this.#send({ request: { type: 'ping' } });
  }

  #errorOf(refusal: Refusal, request?: TableRequest): Error {
    if ('reason' in refusal) return new TableError(refusal.reason, refusal.message);
    const move = request?.type === 'move' ? request.move : undefined;
    return new IllegalMoveError(refusal.illegal, move, this.#frame?.view?.phase ?? 'lobby');
  }
}
