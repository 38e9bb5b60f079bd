import { IllegalMoveError, Listeners } from '@deerstalker/core/engine';
import { applyPatch, diff, TableError } from '@deerstalker/core/online';
import type { ConnectionRequest, Frame, Point, SocketAddress } from '@deerstalker/core/online';
import type { TableFault, TableRequest } from '@deerstalker/core/online';
import { post } from './post.js';
import { TableSocket } from './table-socket.js';

/** What takes someone to their place at a table. */
export interface Ticket {
  code: string;
  token: string;
  /** Whether the token was made here, so that the table need not know it. */
  isNew: boolean;
  /** Without one, a newcomer watches. */
  name?: string;
}

interface ClientOptions {
  game?: ConnectionRequest['game'];
  /** Whether to keep trying for the first connection, as it does for later ones. */
  isPatient?: boolean;
}

/** Faults that may pass. */
const PASSING: TableFault[] = ['unreachable', 'unavailable', 'storage', 'too-frequent', 'full'];
const FIRST_ATTEMPTS = 3;
// In milliseconds.
const [SHORTEST_RETRY, LONGEST_RETRY] = [100, 4000];
const PROBE_WAIT = 3000;
/** In characters of JSON. No legal move comes near it. */
const LONGEST_MOVE = 1000;

/** 128 bits. Unlike `crypto.subtle`, this is there on plain http. */
export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function canBeSent(move: unknown): boolean {
  try {
    return JSON.stringify(move).length <= LONGEST_MOVE;
  } catch {
    return false;
  }
}

/** One person's link to a table. It connects again, for as long as that takes, until it is closed. */
export class TableClient {
  frame: Frame | undefined;
  /** Why it has closed for good. */
  error: TableError | undefined;
  readonly changed = new Listeners();
  readonly pointed = new Listeners<[Point]>();

  readonly #server: string;
  readonly #ticket: Ticket;
  readonly #options: ClientOptions;
  #socket: TableSocket | undefined;
  #isJoined = false;
  #endPause: (() => void) | undefined;
  /** The step for a move that is sent behind those in hand. */
  #queue: Promise<{ round: number; step: number } | undefined> = Promise.resolve(undefined);

  constructor(server: string, ticket: Ticket, options: ClientOptions = {}) {
    this.#server = server;
    this.#ticket = ticket;
    this.#options = options;
    void this.#stayConnected();
  }

  get isConnected(): boolean {
    return this.#isJoined;
  }

  /** Resolves as soon as there is a connection, and rejects if there will be none. */
  connected(): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        if (!this.error && !this.#isJoined) return;
        unsubscribe();
        if (this.error) reject(this.error);
        else resolve();
      };
      const unsubscribe = this.changed.add(look);
      look();
    });
  }

  /** Rejects if there is no connection now. */
  async request(request: TableRequest): Promise<void> {
    if (this.#socket && this.#isJoined) return this.#socket.request(request);
    throw this.error ?? new TableError('unreachable', 'There is no connection.');
  }

  /** For a request that does no harm twice: it is sent again until it is answered. */
  async deliver(request: TableRequest): Promise<void> {
    for (;;) {
      await this.connected();
      const socket = this.#socket;
      try {
        return await this.request(request);
      } catch (error) {
        if (this.error || (error as TableError).reason !== 'unreachable') throw this.error ?? error;
        await socket?.closed;
      }
    }
  }

  /** Moves go one at a time, each with the step that it is meant for. */
  async play(move: unknown): Promise<void> {
    const { view, roster } = this.frame ?? {};
    if (!view || !roster) throw new IllegalMoveError('not-your-turn', move, 'lobby');
    if (!canBeSent(move)) throw new IllegalMoveError('malformed', move, view.phase);
    const { round } = roster;
    const turn = this.#queue.then((last) => ({
      round,
      step: Math.max(view.step, last?.round === round ? last.step : 0),
    }));
    const played = turn.then((at) => this.deliver({ type: 'move', ...at, move }));
    const queue = played.then(
      async () => ({ round, step: (await turn).step + 1 }),
      () => turn,
    );
    this.#queue = queue;
    // With no move in hand the view gives the step, which a restored backup may have set back.
    void queue.then(() => this.#queue === queue && (this.#queue = Promise.resolve(undefined)));
    return played;
  }

  /** The device has woken or changed network: tests the connection, or tries for one at once. */
  wake(): void {
    this.#endPause?.();
    if (this.#isJoined) this.#socket?.request({ type: 'ping' }, PROBE_WAIT).catch(() => undefined);
  }

  close(error = new TableError('closed', 'The session has been closed.')): void {
    if (this.error) return;
    this.error = error;
    this.#isJoined = false;
    this.#socket?.close(error);
    this.#endPause?.();
    this.changed.notify();
  }

  async #stayConnected(): Promise<void> {
    for (let failures = 0; !this.error; failures++) {
      const cause = await this.#connect().catch((error: TableError) => error);
      const wasJoined = this.#isJoined;
      this.#isJoined = false;
      if (wasJoined) failures = 0;
      const isPatient = this.frame || this.#options.isPatient;
      const triesAgain = isPatient
        ? PASSING.includes(cause.reason)
        : cause.reason === 'unreachable' && failures + 1 < FIRST_ATTEMPTS;
      if (!triesAgain || this.error) return this.close(cause);
      if (wasJoined) this.changed.notify();
      await this.#pause(failures);
    }
  }

  /** Resolves when the connection ends, with the cause. */
  async #connect(): Promise<TableError> {
    const { code, ...person } = this.#ticket;
    const asked = { code, token: person.token, game: this.#options.game };
    const { server = this.#server, path } = await post<SocketAddress>(
      this.#server,
      '/connections',
      asked,
    );
    if (this.error) return this.error;
    const socket = (this.#socket = new TableSocket(server.replace(/^http/, 'ws') + path, {
      onFrame: (frame) => this.#take(frame),
      onPoint: (point) => this.pointed.notify(point),
    }));
    if (await socket.opened)
      await socket.request({ type: 'join', ...person }).catch((error) => socket.close(error));
    return socket.closed;
  }

  #take(frame: Frame): void {
    // After a reconnection, whatever is unchanged stays the same object.
    const patch = diff(this.frame, frame);
    if (patch) this.frame = applyPatch(this.frame, patch);
    this.#isJoined = true;
    this.changed.notify();
  }

  /** At random within a doubling time, so that a restarted server is not met by everyone at once. */
  #pause(failures: number): Promise<void> {
    const longest = Math.min(LONGEST_RETRY, SHORTEST_RETRY * 2 ** failures);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, (longest * (1 + Math.random())) / 2);
      this.#endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
