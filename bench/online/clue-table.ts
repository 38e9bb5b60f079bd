import assert from 'node:assert/strict';
import { clue, createBot, type ClueMove, type ClueView, type MatchRecord } from 'deerstalker/core';
import type * as Online from '../../packages/elements/src/online/client/api.js';
import { until } from './until.js';

type Session = Online.OnlineSession<ClueMove, ClueView>;

// The built client, with the types of its source, so that a type check needs no build.
const { createTable, joinTable } = (await import('deerstalker/online' as string)) as typeof Online;

const NAMES = ['Ada', 'Ben', 'Cat', 'Dev'];

/** A table of Clue with a client in each of four seats. A casual bot chooses their moves. */
export class ClueTable {
  readonly #sessions: Session[];
  readonly #bot = createBot(clue, { level: 'casual', seed: 1 });

  private constructor(sessions: Session[]) {
    this.#sessions = sessions;
  }

  /** @param lastSeatUrl another way to the same server, for one seat */
  static async open(url: string, lastSeatUrl = url): Promise<ClueTable> {
    const seats = NAMES.map(() => 'person' as const);
    const { code, token } = await createTable(url, { game: 'clue', seats, pace: 'instant' });
    const sessions: Session[] = [];
    for (const [seat, name] of NAMES.entries()) {
      const person = seat === 0 ? { name, token } : { name };
      sessions.push(await joinTable(seat === NAMES.length - 1 ? lastSeatUrl : url, code, person));
    }
    const table = new ClueTable(sessions);
    await table.#allReach(0);
    return table;
  }

  /**
   * Plays one move, and resolves when every seat has seen it. `ms` runs from `play()` to its
   * acknowledgement. With no accusations, a game never ends.
   */
  async move({ mayAccuse = true } = {}): Promise<{ type: ClueMove['type']; ms: number }> {
    const session = this.#sessions.find(({ current }) => current.moves.length > 0);
    assert.ok(session?.current.view, 'No seat has a move.');
    const { view, moves } = session.current;
    const chosen = this.#bot.choose(view, moves);
    const isAllowed = ({ type }: ClueMove): boolean => mayAccuse || type !== 'accuse';
    const move = isAllowed(chosen) ? chosen : moves.find(isAllowed);
    assert.ok(move, 'The only moves are accusations.');
    const start = performance.now();
    await session.play(move);
    const ms = performance.now() - start;
    await this.#allReach(view.step + 1);
    return { type: move.type, ms };
  }

  async playToEnd(): Promise<MatchRecord> {
    for (;;) {
      const record = this.#sessions[0]?.current.record;
      if (record) return record;
      await this.move();
    }
  }

  close(): void {
    for (const session of this.#sessions) session.close();
  }

  async #allReach(step: number): Promise<void> {
    for (const session of this.#sessions)
      await until(session, () => session.current.view?.step === step);
  }
}
