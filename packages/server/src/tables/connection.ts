import { ClientState, CloseCode, Protocol, type Client } from '@colyseus/core';
import {
  MESSAGE_TYPE,
  type Frame,
  type Refusal,
  type ServerMessage,
} from '@deerstalker/core/online';
import type WebSocket from 'ws';
import type { FrameDiffer } from './frame-differ.js';

/** A move that is played does not count, as turns and the database pace those. */
export const REQUESTS_PER_SECOND = 20;
/** In bytes, what may wait to be sent to a client that has stopped reading. */
const LARGEST_BACKLOG = 2 ** 20;
const MISSED_BEATS = 2;

const PLAIN_FRAMES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

function isOurs([code = 0, type]: Buffer): boolean {
  return (
    PLAIN_FRAMES.includes(code) || (code === Protocol.ROOM_DATA_BYTES && type === MESSAGE_TYPE)
  );
}

/** One socket: who is at its other end, and what they have been sent. */
export class Connection {
  /** The hash of their token. Until they join they have none, and are sent nothing of the table. */
  holder: string | undefined;

  readonly #client: Client;
  readonly #socket: WebSocket;
  #frame: Frame | undefined;
  #replies: ServerMessage['replies'];
  #missedBeats = 0;
  #requests = { count: 0, until: 0 };

  constructor(client: Client) {
    this.#client = client;
    this.#socket = client.ref as WebSocket;
    // Before Colyseus, which decodes the head of any other frame with no check of its length.
    this.#socket.prependListener('message', (frame: Buffer) => {
      // Until a client confirms its join, Colyseus keeps all that is sent to it in memory.
      const isEarly = client.state === ClientState.JOINING && frame[0] !== Protocol.JOIN_ROOM;
      if (isEarly || !isOurs(frame))
        this.dismiss({ reason: 'malformed', message: 'Unknown kind of frame.' });
      else if (this.holder) this.#missedBeats = 0;
    });
  }

  /** Counts a request, and says whether it is within the limit. */
  admitsRequest(): boolean {
    const now = performance.now();
    if (now >= this.#requests.until) this.#requests = { count: 0, until: now + 1000 };
    return ++this.#requests.count <= REQUESTS_PER_SECOND;
  }

  refundRequest(): void {
    this.#requests.count--;
  }

  /** It goes out with the next frame, so a client never has an answer without its effect. */
  reply(id: number | undefined, refusal?: Refusal): void {
    (this.#replies ??= []).push({ id, refusal });
  }

  /** Sends what has changed since the last frame, and any replies. */
  update(frame: Frame | undefined, differ: FrameDiffer): void {
    const [patch, replies] = [frame && differ.diff(this.#frame, frame), this.#replies];
    this.#frame = frame ?? this.#frame;
    this.#replies = undefined;
    if (patch || replies) this.send({ patch, replies });
  }

  /** Drops a client that has gone silent, or that never joined. */
  beat(): void {
    if (this.#missedBeats++ < MISSED_BEATS) this.send({});
    else this.#socket.terminate();
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > LARGEST_BACKLOG) this.#socket.terminate();
    else this.#client.sendBytes(MESSAGE_TYPE, Buffer.from(JSON.stringify(message)));
  }

  /** Closes the socket, and tells the client not to come back. */
  dismiss(farewell: Refusal): void {
    this.holder = undefined;
    this.send({ farewell });
    this.#client.state = ClientState.LEAVING;
    this.#client.leave(CloseCode.CONSENTED);
  }
}
