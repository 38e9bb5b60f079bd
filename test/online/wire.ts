import { randomBytes } from 'node:crypto';
import { Protocol } from '@colyseus/sdk';
import WebSocket from 'ws';
import { applyPatch, PROTOCOL } from '../../packages/core/src/online/index.js';
import { closedAfterTest, NAMES, makeTable, until } from './tables.js';

export async function post(url, path, body, headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify({ protocol: PROTOCOL, ...body });
  const response = await fetch(url + path, { method: 'POST', body: text, headers });
  return { status: response.status, ...(await response.json()) };
}

/** A client with none of ours in it. It sends whatever it is told, and keeps all that it is sent. */
export class Wire {
  bytes: Buffer[] = [];
  messages = [];
  frames = [];
  closeCode: number | undefined;
  token: string;
  socket: WebSocket;
  #lastId = 0;

  static async open(url, code) {
    const wire = closedAfterTest(new Wire());
    const { server = url, path } = await post(url, '/connections', { code });
    wire.socket = new WebSocket(server.replace('http', 'ws') + path)
      .on('message', (data) => wire.#receive(data))
      .on('close', (closeCode) => (wire.closeCode = closeCode))
      .on('error', () => undefined);
    await until(() => wire.messages.length);
    return wire;
  }

  static async join(url, code, { token, name } = {}) {
    const wire = await Wire.open(url, code);
    wire.token = token ?? randomBytes(16).toString('hex');
    const refusal = await wire.ask({ type: 'join', token: wire.token, isNew: !token, name });
    if (refusal) throw new Error(refusal.reason);
    return wire;
  }

  /** A table with a wire in each of the first `count` seats. */
  static async table(url, table = {}, count = 2) {
    const { code, token } = await makeTable(url, table);
    const wires = [];
    for (const name of NAMES.slice(0, count))
      wires.push(await Wire.join(url, code, wires.length ? { name } : { name, token }));
    await Promise.all(wires.map((wire) => wire.ask({ type: 'ping' })));
    return { code, wires };
  }

  get frame() {
    return this.frames.at(-1);
  }

  get farewell() {
    return this.messages.at(-1).farewell;
  }

  get replies() {
    return this.messages.flatMap(({ replies = [] }) => replies);
  }

  sendText(text: string) {
    this.socket.send(Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, 0), Buffer.from(text)]));
  }

  /** Resolves to the refusal, or to `undefined` if it was done. */
  async ask(request) {
    const id = ++this.#lastId;
    this.sendText(JSON.stringify({ id, request }));
    const reply = () => this.replies.find((each) => each.id === id);
    await until(() => reply() || this.closeCode);
    return reply() ? reply().refusal : (this.farewell ?? { reason: 'socket closed' });
  }

  move(move, turn = {}) {
    const { roster, view } = this.frame;
    return this.ask({ type: 'move', round: roster.round, step: view.step, move, ...turn });
  }

  close() {
    this.socket?.terminate();
  }

  #receive(data: Buffer) {
    this.bytes.push(data);
    if (data[0] === Protocol.JOIN_ROOM) return this.socket.send(Buffer.of(Protocol.JOIN_ROOM));
    if (data[0] === Protocol.PING) return;
    const message = JSON.parse(data.subarray(2).toString());
    this.messages.push(message);
    if (message.patch) this.frames.push(applyPatch(this.frame, message.patch));
    else if (this.frame && !Object.keys(message).length)
      this.sendText('{"request":{"type":"ping"}}');
  }
}
