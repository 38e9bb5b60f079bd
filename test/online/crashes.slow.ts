import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../packages/core/src/engine/index.js';
import { games } from '../../packages/core/src/index.js';
import { ServerProcess, end } from '../../scripts/server-process.js';
import { serverMain } from '../../scripts/workspace.js';
import { playAndAudit } from './keep-playing.js';
import { seatTable, until, useServer } from './tables.js';
import { post, Wire } from './wire.js';

const server = useServer();
const KILLS = 100;

test(`kill -9 at ${KILLS} random points loses and doubles no acknowledged move`, async () => {
  const random = Random.seeded('kill');
  let [kills, moves] = [0, 0];
  const seats = ['person', 'person', 'casual'];
  const players = games.map(async (game) => {
    while (kills < KILLS) {
      // Making a table is not retried by the client, so it may meet a dead server.
      const table = await seatTable(server.url, { game, seats }).catch(async (error) => {
        expect(error.reason).toBe('unreachable');
        await sleep(50);
      });
      if (!table) continue;
      await playAndAudit(game, table.sessions, () => moves++);
      for (const session of table.sessions) session.close();
    }
  });
  const killer = async () => {
    for (; kills < KILLS; kills++) {
      const due = moves + 1 + random.below(12);
      await until(() => moves >= due);
      await sleep(random.below(8));
      await server.stop('SIGKILL');
      await server.start();
    }
  };
  await Promise.all([killer(), ...players]);
  expect(moves).toBeGreaterThan(KILLS);
});

test('a disk that fills refuses the move, and all that was acknowledged is there afterwards', async () => {
  // A limit on the size of a file fails a write as a full disk does.
  const limited = `require('child_process').execFileSync('prlimit', ['--pid', '' + process.pid, '--fsize=200000']); import(${JSON.stringify(serverMain)})`;
  const own = await new ServerProcess({}, ['--eval', limited]).start();
  const roomy = new ServerProcess({ DATABASE_URL: `file:${own.databaseFile}` });
  onTestFinished(() => Promise.all([own.remove(), roomy.remove()]));
  const { code, wires } = await Wire.table(own.url, { game: 'dead-end' });
  let [refusal, acknowledged] = [undefined, 0];
  while (!refusal) {
    const mover = await until(() => wires.find(({ frame }) => frame.moves.length));
    const first = Object.entries(mover.frame.moves[0]).map(([field, [value]]) => [field, value]);
    refusal = await mover.move(Object.fromEntries(first));
    if (!refusal) acknowledged++;
  }
  expect(refusal.reason).toBe('storage');
  expect((await fetch(`${own.url}/health`)).status).toBe(503);
  await end(own.child, 'SIGKILL');
  await roomy.start();
  expect((await Wire.join(roomy.url, code)).frame.view.step).toBe(acknowledged);
});

test('a school of 500 behind one address gets in, and making tables has a limit', async () => {
  const own = await new ServerProcess().start();
  onTestFinished(() => own.remove());
  const seats = Array(4).fill('person');
  const typos = Array.from({ length: 100 }, () => post(own.url, '/connections', { code: '1' }));
  await Promise.all(typos);
  const tables = await Promise.all(
    Array.from({ length: 125 }, () => seatTable(own.url, { seats })),
  );
  expect(tables.flatMap(({ sessions }) => sessions.map(({ current }) => current.seat))).toEqual(
    tables.flatMap(() => [0, 1, 2, 3]),
  );
  let made = tables.length;
  while (made < 2000 && (await post(own.url, '/tables', { game: 'clue', seats })).code) made++;
  expect(made).toBe(1200);
});

test('a silent device is marked away, and another person acts for a host who is away', async () => {
  const { code, wires } = await Wire.table(server.url, { autoStart: false });
  const [ada, ben] = wires;
  ada.socket.pause();
  await until(() => ben.frame.roster.seats[0].isAway);
  await until(() => ben.frame.isHost);
  expect(await ben.ask({ type: 'setSeat', seat: 0, kind: 'casual' })).toMatchObject({
    reason: 'not-now',
  });
  expect(await ben.ask({ type: 'start', round: 0, level: 'casual' })).toBeUndefined();
  expect((await Wire.join(server.url, code, { token: ada.token })).frame.isHost).toBe(true);
});
