import { afterAll, afterEach, beforeAll, vi } from 'vitest';
import { createBot } from '../../packages/core/src/index.js';
import { createTable, joinTable } from '../../packages/elements/src/online/client/api.js';
import { ServerProcess } from '../../scripts/server-process.js';

export const NAMES = ['Ada', 'Ben', 'Cat', 'Dev'];

/** It only catches a hang. */
export const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 5 });

const opened = [];
afterEach(() => opened.splice(0).forEach((each) => each.close()));

export function closedAfterTest(client) {
  opened.push(client);
  return client;
}

/** One server for the whole file. */
export function useServer(env?) {
  const server = new ServerProcess(env);
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}

export const join = async (url, code, person?) =>
  closedAfterTest(await joinTable(url, code, person));

export const makeTable = (url, table = {}) =>
  createTable(url, { game: 'clue', seats: ['person', 'person'], pace: 'instant', ...table });

/** A table with a session in each person's seat, once all have their first view. */
export async function seatTable(url, table = {}) {
  const { seats = ['person', 'person'] } = table;
  const { code, token } = await makeTable(url, table);
  const sessions = [];
  for (const name of NAMES.slice(0, seats.filter((kind) => kind === 'person').length))
    sessions.push(await join(url, code, sessions.length ? { name } : { name, token }));
  await until(() => sessions.every(({ current }) => current.view));
  return { code, sessions };
}

/** Plays a session with a casual bot until the game ends. `onAcknowledged` gets each step and move. */
export function playOut(game, session, onAcknowledged?) {
  const bot = createBot(game, { seed: 1 });
  const played = [];
  return new Promise((resolve, reject) => {
    const act = ({ view, moves, error }) => {
      if (error) return reject(error);
      if (view?.outcome) return void Promise.all(played).then(() => resolve(session.current));
      if (!moves.length) return;
      const move = bot.choose(view, moves);
      played.push(session.play(move).then(() => onAcknowledged?.(view.step, move), reject));
    };
    session.subscribe(act);
    act(session.current);
  });
}
