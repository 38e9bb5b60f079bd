import { createRequire } from 'node:module';
import { Listeners } from '../../packages/core/src/engine/index.js';
import { idleGames, type IdleState } from './idle-games.js';
import { postJson } from './post-json.js';
import { until } from './until.js';

/** What is used of a socket.io client. */
interface Socket {
  on(event: string, listener: (...args: never[]) => void): void;
  emit(event: string, ...args: unknown[]): void;
  close(): void;
}

interface MatchOptions {
  game?: keyof typeof idleGames;
  /** Another way to the same server, for one seat. */
  lastSeatUrl?: string;
}

const require = createRequire(import.meta.url);
export const { version } = require('boardgame.io/package.json') as { version: string };
const { io } = createRequire(require.resolve('boardgame.io/package.json'))('socket.io-client') as {
  io(url: string, options: object): Socket;
};

/** It would begin with HTTP polling, which costs its server more. */
const SOCKET_OPTIONS = { transports: ['websocket'], forceNew: true, reconnection: false };
const MOVE = { type: 'MAKE_MOVE', payload: { type: 'doNothing', args: [], playerID: '0' } };

/** A match on boardgame.io's server. Like ours, its clients are bare sockets. */
export class IdleMatch {
  readonly #id: string;
  readonly #seats: { socket: Socket; step: number }[] = [];
  readonly #changed = new Listeners();

  private constructor(id: string) {
    this.#id = id;
  }

  static async open(url: string, state: IdleState, options: MatchOptions = {}): Promise<IdleMatch> {
    const { lastSeatUrl = url, game = 'default' } = options;
    const { name } = idleGames[game];
    const numPlayers = state.hands.length;
    const { matchID } = await postJson<{ matchID: string }>(`${url}/games/${name}/create`, {
      numPlayers,
      setupData: state,
    });
    const match = new IdleMatch(matchID);
    for (let seat = 0; seat < numPlayers; seat++)
      match.#join(`${seat === numPlayers - 1 ? lastSeatUrl : url}/${name}`, seat);
    await match.#allReach(0);
    return match;
  }

  /** Each move waits until every seat has seen the last. One seat makes them all, so no turn ends. */
  async play(moves: number): Promise<void> {
    for (let step = 0; step < moves; step++) {
      this.#seats[0]?.socket.emit('update', MOVE, step, this.#id, MOVE.payload.playerID);
      await this.#allReach(step + 1);
    }
  }

  close(): void {
    for (const { socket } of this.#seats) socket.close();
  }

  #join(url: string, playerID: number): void {
    const socket = io(url, SOCKET_OPTIONS);
    const seat = { socket, step: -1 };
    const reach = (step: number): void => {
      seat.step = step;
      this.#changed.notify();
    };
    socket.on('sync', () => reach(0));
    socket.on('update', (_id: string, state: { _stateID: number }) => reach(state._stateID));
    socket.on('patch', (_id: string, _before: number, after: number) => reach(after));
    socket.emit('sync', this.#id, `${playerID}`);
    this.#seats.push(seat);
  }

  #allReach(step: number): Promise<void> {
    return until(this.#changed, () => this.#seats.every((seat) => seat.step === step));
  }
}
