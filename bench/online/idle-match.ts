import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { idleGames, type IdleState } from './idle-games.js';
import { until } from './until.js';

/** What is used of boardgame.io's client, which has no types under NodeNext. */
interface IdleClient {
  start(): void;
  stop(): void;
  subscribe(listener: () => void): () => void;
  moves: { doNothing(): void };
  getState(): { _stateID: number } | null;
}

interface MatchOptions {
  game?: keyof typeof idleGames;
  /** Another way to the same server, for one seat. */
  lastSeatUrl?: string;
}

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as { Client(options: object): IdleClient };
const { SocketIO } = require('boardgame.io/multiplayer') as { SocketIO(options: object): unknown };
export const { version } = require('boardgame.io/package.json') as { version: string };

/** A match on boardgame.io's server, with its own client in each seat. */
export class IdleMatch {
  readonly #clients: IdleClient[];

  private constructor(clients: IdleClient[]) {
    this.#clients = clients;
  }

  static async open(url: string, state: IdleState, options: MatchOptions = {}): Promise<IdleMatch> {
    const { lastSeatUrl = url } = options;
    const game = idleGames[options.game ?? 'default'];
    const numPlayers = state.hands.length;
    const response = await fetch(`${url}/games/${game.name}/create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ numPlayers, setupData: state }),
    });
    assert.ok(response.ok, `boardgame.io made no match: ${response.status}`);
    const { matchID } = (await response.json()) as { matchID: string };
    const clients = state.hands.map((_, seat) => {
      const server = seat === numPlayers - 1 ? lastSeatUrl : url;
      // It would begin with HTTP polling, which costs it more.
      const socketOpts = { transports: ['websocket'], forceNew: true };
      const multiplayer = SocketIO({ server, socketOpts });
      return Client({ game, numPlayers, matchID, playerID: `${seat}`, multiplayer, debug: false });
    });
    for (const client of clients) client.start();
    const match = new IdleMatch(clients);
    await match.#allReach(0);
    return match;
  }

  /** Each move waits until every seat has seen the last. One seat makes them all, so no turn ends. */
  async play(moves: number): Promise<void> {
    for (let step = 1; step <= moves; step++) {
      this.#clients[0]?.moves.doNothing();
      await this.#allReach(step);
    }
  }

  close(): void {
    for (const client of this.#clients) client.stop();
  }

  async #allReach(step: number): Promise<void> {
    for (const client of this.#clients)
      await until(client, () => client.getState()?._stateID === step);
  }
}
