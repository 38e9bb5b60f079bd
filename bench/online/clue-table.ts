import assert from 'node:assert/strict';
import { clue, createBot, type ClueMove, type MatchRecord } from 'deerstalker/core';
import { PROTOCOL, unpackMoves } from '../../packages/core/src/online/index.js';
import { ClueSeat } from './clue-seat.js';
import { postJson } from './post-json.js';
import { until } from './until.js';

const NAMES = ['Ada', 'Ben', 'Cat', 'Dev'];
const TABLE = {
  protocol: PROTOCOL,
  game: 'clue',
  seats: NAMES.map(() => 'person'),
  pace: 'instant',
};

/** A table of Clue with a client in each of four seats. A casual bot chooses their moves. */
export class ClueTable {
  readonly seats: ClueSeat[] = [];
  readonly #bot = createBot(clue, { level: 'casual', seed: 1 });

  /** @param lastSeatUrl another way to the same server, for one seat */
  static async open(url: string, lastSeatUrl = url): Promise<ClueTable> {
    const { code, token } = await postJson<{ code: string; token: string }>(`${url}/tables`, TABLE);
    const table = new ClueTable();
    for (const [seat, name] of NAMES.entries()) {
      const way = seat === NAMES.length - 1 ? lastSeatUrl : url;
      table.seats.push(await ClueSeat.join(way, code, name, seat === 0 ? token : undefined));
    }
    await table.#allReach(0);
    return table;
  }

  /**
   * Plays one move, and resolves when every seat has seen it. `ms` runs from its sending to its
   * acknowledgement. With no accusations, a game never ends.
   */
  async move({ mayAccuse = true } = {}): Promise<{ type: ClueMove['type']; ms: number }> {
    const seat = this.seats.find(({ frame }) => frame?.moves.length);
    assert.ok(seat?.frame?.view, 'No seat has a move.');
    const { view, roster } = seat.frame;
    const moves = unpackMoves<ClueMove>(seat.frame.moves);
    const allowed = mayAccuse ? moves : moves.filter(({ type }) => type !== 'accuse');
    const move = this.#bot.choose(view, allowed);
    const start = performance.now();
    await seat.request({ type: 'move', round: roster.round, step: view.step, move });
    const ms = performance.now() - start;
    await this.#allReach(view.step + 1);
    return { type: move.type, ms };
  }

  async playToEnd(): Promise<MatchRecord> {
    for (;;) {
      const record = this.seats[0]?.frame?.record;
      if (record) return record;
      await this.move();
    }
  }

  close(): void {
    for (const seat of this.seats) seat.close();
  }

  async #allReach(step: number): Promise<void> {
    for (const seat of this.seats) await until(seat.changed, () => seat.frame?.view?.step === step);
  }
}
