import { rmSync } from 'node:fs';
import fc from 'fast-check';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../../scripts/server-process.js';
import { join, makeTable, seatTable, until, useServer } from './tables.js';
import { post, Wire } from './wire.js';

const server = useServer({ TRUST_PROXY: '1' });
const roll = { type: 'roll' };
const table = { game: 'clue', seats: ['person', 'person'] };
/** A documentation address, as a proxy would report it. Requests go to the loopback server. */
const from = (number) => ({ 'x-forwarded-for': `192.0.2.${number}` });
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

describe('over HTTP', () => {
  test.each([
    ['/tables', '{"game"', 400, 'malformed', /JSON/],
    ['/tables', { ...table, seats: ['person', 'genius'] }, 400, 'malformed', /seats\.1/],
    ['/tables', { ...table, seed: 'x' }, 400, 'malformed', /seed/],
    ['/tables', { ...table, game: 'chess' }, 400, 'bad-setup', /clue, baker-street/],
    ['/tables', { ...table, seats: ['person'] }, 400, 'bad-setup', /from 2 to 6/],
    ['/tables', { ...table, options: { colour: 1 } }, 400, 'bad-setup', /colour/],
    ['/tables', { ...table, game: 'x'.repeat(9000) }, 413, 'too-large', /8192 bytes/],
    ['/tables', { protocol: 0 }, 400, 'outdated', /Reload/],
    ['/connections', { protocol: 2 }, 400, 'old-server', /updating/],
    ['/connections', { code: '00000000' }, 404, 'no-table', /expired/],
  ])('%s refuses case %#', async (path, body, status, reason, message) => {
    expect(await post(server.url, path, body)).toEqual({
      status,
      reason,
      message: expect.stringMatching(message),
    });
  });

  test('a page that draws another game, or older rules, is told so', async () => {
    const { code } = await makeTable(server.url, { game: 'dead-end' });
    const ask = async (game) => (await post(server.url, '/connections', { code, game })).reason;
    expect(await ask({ id: 'clue', rules: 1 })).toBe('other-game');
    expect(await ask({ id: 'dead-end', rules: 1 })).toBe('outdated');
    expect(await ask({ id: 'dead-end', rules: 2 })).toBeUndefined();
  });

  test.each([
    [{ name: ' \n' }, 'bad-name'],
    [{ name: 'x'.repeat(41) }, 'bad-name'],
    [{ name: 7 }, 'malformed'],
    [{ token: 'cut off' }, 'bad-token'],
    [{ name: 'Ada', token: '0'.repeat(32) }, 'bad-token'],
  ])('joining as %j is refused', async (person, reason) => {
    const { code } = await makeTable(server.url);
    await expect(join(server.url, code, person)).rejects.toMatchObject({
      name: 'TableError',
      reason,
    });
  });

  test.each(['games.example.org', 'ws://127.0.0.1', undefined])('%s is no server', async (url) => {
    await expect(makeTable(url)).rejects.toMatchObject({ reason: 'bad-server' });
  });

  test('guessing is stopped, even at a right code, but not a seat or another address', async () => {
    const { code, token } = await makeTable(server.url);
    const guesses = await times(160, () =>
      post(server.url, '/connections', { code: '1' }, from(1)),
    );
    expect(guesses.filter(({ reason }) => reason === 'too-frequent')).toHaveLength(10);
    const status = async (body, number) =>
      (await post(server.url, '/connections', body, from(number))).status;
    expect([
      await status({ code }, 1),
      await status({ code, token }, 1),
      await status({ code }, 2),
    ]).toEqual([429, 200, 200]);
  });

  test('a short address opens the table in its own game', async () => {
    const { code } = await makeTable(server.url, { game: 'moriarty' });
    const { headers } = await fetch(`${server.url}/${code}`, { redirect: 'manual' });
    expect(headers.get('location')).toBe(
      `play.html?element=moriarty-web#moriarty-web-table=${code}`,
    );
  });
});

describe('on a socket', () => {
  test('a bad message is refused by name, and the game goes on', async () => {
    const [ada, ben] = (await Wire.table(server.url)).wires;
    const texts = [
      '{',
      'null',
      '{"request":{"type":"chat"}}',
      '{"request":{"type":"move","step":-1}}',
    ];
    for (const text of [...texts, `"${'x'.repeat(9000)}"`]) ben.sendText(text);
    await ben.ask({ type: 'ping' });
    expect(ben.replies.flatMap(({ refusal }) => refusal?.reason ?? [])).toEqual([
      ...texts.map(() => 'malformed'),
      'too-large',
    ]);
    expect(await ada.move(roll)).toBeUndefined();
  });

  test('a flood is refused', async () => {
    const [ada, ben] = (await Wire.table(server.url)).wires;
    const refusals = await times(100, () => ben.ask({ type: 'ping' }));
    expect(refusals.map((each) => each?.reason)).toContain('too-frequent');
    expect(await ada.move(roll)).toBeUndefined();
  });

  test('a socket that has not joined can do nothing', async () => {
    const stranger = await Wire.open(server.url, (await Wire.table(server.url)).code);
    const move = { type: 'move', round: 1, step: 0, move: roll };
    expect(await stranger.ask(move)).toMatchObject({ reason: 'not-now' });
  });

  test('a frame that is not ours closes only its own socket', async () => {
    const { code, wires } = await Wire.table(server.url);
    const tails = fc.sample(fc.uint8Array({ maxLength: 12 }), { seed: 1, numRuns: 32 });
    const frames = tails.map((tail, first) =>
      Buffer.of(first, 0xdb, 0xff, 0xff, 0xff, 0xff, ...tail),
    );
    for (const frame of [...frames, Buffer.of(), Buffer.alloc(100_000)]) {
      const wire = await Wire.join(server.url, code);
      wire.socket.send(frame);
      wire.socket.close();
      await until(() => wire.closeCode);
    }
    expect(await wires[0].move(roll)).toBeUndefined();
    expect(server.log.filter((line) => line.includes('unhandled'))).toEqual([]);
  });
});

describe('when the database fails', () => {
  test('the move is refused and not played, and can be made once the database is back', async () => {
    const [ada, ben] = (await seatTable(server.url)).sessions;
    const db = new Sqlite(server.databaseFile);
    db.exec("create trigger full before insert on moves begin select raise(abort, 'full'); end");
    await expect(ada.play(roll)).rejects.toMatchObject({ reason: 'storage' });
    db.exec('drop trigger full');
    expect(ben.current.view.step).toBe(0);
    await ada.play(roll);
    expect(ada.current.view.step).toBe(1);
  });

  test('a deleted file refuses moves, and /health says so', async () => {
    const own = await new ServerProcess().start();
    onTestFinished(() => own.remove());
    const [ada] = (await seatTable(own.url)).sessions;
    rmSync(own.databaseFile);
    await expect(ada.play(roll)).rejects.toMatchObject({ reason: 'storage' });
    expect((await fetch(`${own.url}/health`)).status).toBe(503);
  });
});

test.each([
  [{ PORT: 'eighty' }, /^PORT must be a number/],
  [
    { DATABASE_URL: 'mysql://ada:hunter2@db' },
    /^DATABASE_URL must be file:PATH or postgres:\/\/\.\.\.\.$/,
  ],
])('the server does not start with %j, and says why', async (env, message) => {
  const own = new ServerProcess(env);
  onTestFinished(() => own.remove());
  await expect(own.start()).rejects.toThrow(message);
});
