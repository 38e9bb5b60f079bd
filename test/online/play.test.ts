import { copyFileSync, rmSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { clue, formatCode, games, parseCode, replayMatch } from '../../packages/core/src/index.js';
import { IllegalMoveError } from '../../packages/core/src/index.js';
import { join, makeTable, playOut, seatTable, until, useServer } from './tables.js';
import { Wire } from './wire.js';

const server = useServer();
const roll = { type: 'roll' };

test.each(games)('$id: two people and an expert play to an end that replays', async (game) => {
  const { sessions } = await seatTable(server.url, { game, seats: ['person', 'expert', 'person'] });
  const ends = await Promise.all(sessions.map((session) => playOut(game, session)));
  expect(ends.map(({ seat }) => seat)).toEqual([0, 2]);
  const { record, view } = ends[1];
  expect(record.setup).toMatchObject({
    generator: 'chacha20',
    seed: expect.stringMatching(/^[\da-f]{32}$/),
  });
  expect(replayMatch(parseCode(formatCode(record))).view(2)).toEqual(view);
});

test('the game starts when every person has come, and the first seat waits for the host', async () => {
  const { code, token } = await makeTable(server.url, { options: { suspects: ['plum', 'green'] } });
  const guest = await join(server.url, `${code.slice(0, 4)} ${code.slice(4)}`, { name: 'Sam' });
  expect(guest.current).toMatchObject({ seat: 1, view: null, moves: [] });
  await expect(guest.play(roll)).rejects.toThrow(IllegalMoveError);
  const host = await join(server.url, code, { name: 'Sam', token });
  expect(host.current).toMatchObject({ seat: 0, view: { suspects: ['plum', 'green'] } });
  await until(() => guest.current.view);
  const late = await join(server.url, code, { name: 'Sam' });
  expect(late.current).toMatchObject({ seat: 'spectator', view: { hand: [] } });
  expect(late.token).toBeUndefined();
});

test('a token takes the same seat on a second device, and after a restart', async () => {
  const { code, sessions } = await seatTable(server.url);
  const [ada, ben] = sessions;
  const phone = await join(server.url, code, { token: ben.token });
  expect(phone.current).toEqual(ben.current);
  expect(await server.stop()).toBe(0);
  const played = ada.play(roll);
  await server.start();
  await played;
  await until(() => phone.current.view.step === 1);
  const laptop = await join(server.url, code, { token: ben.token });
  expect(laptop.current).toEqual(phone.current);
});

test('after a backup is restored, an open session plays on from its last move', async () => {
  const [ada] = (await seatTable(server.url)).sessions;
  const backup = `${server.databaseFile}.copy`;
  const database = new Database(server.databaseFile);
  database.exec(`VACUUM INTO '${backup}'`);
  database.close();
  const before = ada.current;
  await ada.play(roll);
  await server.stop();
  for (const suffix of ['-wal', '-shm']) rmSync(server.databaseFile + suffix, { force: true });
  copyFileSync(backup, server.databaseFile);
  await server.start();
  await until(() => ada.current.view.step === 0);
  expect(ada.current).toEqual(before);
  await ada.play(roll);
  expect(ada.current.view.step).toBe(1);
});

test('moves are taken in the order sent, and an illegal one changes nothing', async () => {
  const [ada, ben] = (await seatTable(server.url)).sessions;
  await expect(ben.play(roll)).rejects.toMatchObject({
    name: 'IllegalMoveError',
    reason: 'not-your-turn',
  });
  const results = await Promise.allSettled([{ type: 'castle' }, roll, roll].map(ada.play));
  expect(results.map(({ reason }) => reason?.reason)).toEqual([
    'malformed',
    undefined,
    'wrong-phase',
  ]);
  expect(ada.current.view.step).toBe(1);
  ada.close();
  await expect(ada.play(roll)).rejects.toMatchObject({ reason: 'closed' });
});

test('a repeated move is acknowledged and not played again, and a stale one is refused', async () => {
  const [ada, ben] = (await Wire.table(server.url)).wires;
  expect(await Promise.all([ada.move(roll), ada.move(roll)])).toEqual([undefined, undefined]);
  expect(await ada.move(roll, { step: 0 })).toBeUndefined();
  for (const turn of [{ step: 0 }, { step: 2 }, { round: 0 }])
    expect(await ada.move({ type: 'wait' }, turn)).toEqual({ illegal: 'stale' });
  // Or a seat could learn another's secret move by guessing it.
  expect(await ben.move(roll, { step: 0 })).toEqual({ illegal: 'stale' });
  expect(ada.frame.view.step).toBe(1);
});

test('bots play only while someone is there', async () => {
  const { code, token } = await makeTable(server.url, { game: clue, seats: ['casual', 'casual'] });
  const host = await join(server.url, code, { token });
  await until(() => host.current.view.step > 0);
  host.close();
  await until(async () => !(await (await fetch(`${server.url}/health`)).json()).openTables);
  const back = await join(server.url, code, { token });
  expect(back.current.view.outcome).toBeNull();
});
