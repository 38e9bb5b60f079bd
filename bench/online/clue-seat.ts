import { randomBytes } from 'node:crypto';
import { Protocol } from '@colyseus/sdk';
import WebSocket from 'ws';
import { Listeners } from '../../packages/core/src/engine/index.js';
import type { ClueTypes } from '../../packages/core/src/games/clue/rules/definition.js';
import { applyPatch, MESSAGE_TYPE, PROTOCOL } from '../../packages/core/src/online/index.js';
import type { Frame, ServerMessage } from '../../packages/core/src/online/index.js';
import type { SocketAddress, TableRequest } from '../../packages/core/src/online/index.js';
import { postJson } from './post-json.js';
import { until } from './until.js';

const HEAD = Buffer.of(Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE);

/**
 * The least that a client must do. Ours copies each view for its caller, so hundreds of them in one
 * process are slower than the server. This one never reconnects, so no drop goes unseen.
 */
export class ClueSeat {
  frame: Frame<ClueTypes> | undefined;
  readonly changed = new Listeners();
  readonly #socket: WebSocket;
  #isGreeted = false;
  #lastId = 0;
  #reply: NonNullable<ServerMessage['replies']>[number] | undefined;

  private constructor(url: string) {
    this.#socket = new WebSocket(url)
      .on('message', (bytes: Buffer) => this.#receive(bytes))
      // It closes too, and `isOpen` tells of that.
      .on('error', () => undefined);
  }

  static async join(
    url: string,
    code: string,
    name: string,
    hostToken?: string,
  ): Promise<ClueSeat> {
    const asked = { protocol: PROTOCOL, code };
    const { path } = await postJson<SocketAddress>(`${url}/connections`, asked);
    const seat = new ClueSeat(url.replace('http', 'ws') + path);
    await until(seat.changed, () => seat.#isGreeted);
    const token = hostToken ?? randomBytes(16).toString('hex');
    await seat.request({ type: 'join', token, isNew: !hostToken, name });
    return seat;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** One at a time. Resolves at the acknowledgement, and rejects at a refusal. */
  async request(request: TableRequest): Promise<void> {
    const id = ++this.#lastId;
    this.#send({ id, request });
    await until(this.changed, () => this.#reply?.id === id);
    if (this.#reply?.refusal) throw new Error(JSON.stringify(this.#reply.refusal));
  }

  close(): void {
    this.#socket.terminate();
  }

  #send(message: { id?: number; request: TableRequest }): void {
    this.#socket.send(Buffer.concat([HEAD, Buffer.from(JSON.stringify(message))]));
  }

  #receive(bytes: Buffer): void {
    if (bytes[0] === Protocol.JOIN_ROOM) return this.#socket.send(Buffer.of(Protocol.JOIN_ROOM));
    if (bytes[0] !== Protocol.ROOM_DATA_BYTES) return;
    const { patch, replies } = JSON.parse(bytes.toString('utf8', HEAD.length)) as ServerMessage;
    this.#isGreeted = true;
    if (patch) this.frame = applyPatch(this.frame, patch);
    if (replies) this.#reply = replies.at(-1);
    // An empty message is the heartbeat.
    if (this.frame && !patch && !replies) this.#send({ request: { type: 'ping' } });
    this.changed.notify();
  }
}
