import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { joinClass, makeClass, postClass } from '../../bench/classroom/class-client.js';
import { parseProgress } from '../../packages/core/src/deduction/index.js';
import { games } from '../../packages/core/src/index.js';
import { freePort, ServerProcess } from '../../scripts/server-process.js';
import { root } from '../../scripts/workspace.js';
import { playAndAudit } from './keep-playing.js';
import { startCaddy, startPostgres, startRedis } from './programs.js';
import { checkStore } from './store-checks.js';
import { join as joinAs, makeTable, seatTable, until } from './tables.js';
import { post } from './wire.js';

let redis, postgres, proxy, url, one, other;
const roll = { type: 'roll' };

/** The hosting page's own Caddyfile for two processes, with this run's ports and certificate. */
function documentedSite(ports) {
  const page = readFileSync(join(root, 'docs', 'hosting.md'), 'utf8');
  const certificate = process.env.NODE_EXTRA_CA_CERTS;
  return [...page.matchAll(/```caddyfile\n(.*?)```/gs)]
    .at(-1)[1]
    .replace(
      'games.example.org {',
      `${url} {\ntls ${certificate} ${join(dirname(certificate), 'key.pem')}`,
    )
    .replace(/:422([12])\b/g, (_, number) => `:${ports[number - 1]}`);
}

const health = (server) =>
  fetch(`${server.url}/health`).then(async (response) => ({
    ok: response.ok,
    ...(await response.json()),
  }));

beforeAll(async () => {
  [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const ports = [await freePort(), await freePort()];
  url = `https://127.0.0.1:${await freePort()}`;
  const shared = { REDIS_URL: redis.url, DATABASE_URL: postgres.url, TRUST_PROXY: '1' };
  [one, other] = ports.map(
    (port, index) =>
      new ServerProcess({ ...shared, PORT: `${port}`, PUBLIC_URL: `${url}/${index + 1}` }),
  );
  // Together, so that both find an empty database to migrate.
  await Promise.all([one.start(), other.start()]);
  proxy = await startCaddy(documentedSite(ports));
});

afterAll(() => Promise.all([one, other, proxy, redis, postgres].map((each) => each?.remove())));

describe('on PostgreSQL', () => checkStore(() => postgres.url));

test('a teacher at one process hears at once of pupils at both, who mark together', async () => {
  const teacher = await makeClass(one.url, { kind: 'level', level: 1, count: 1 });
  const watching = teacher.ask({ type: 'watch', since: 1 });
  const ada = await joinClass(other.url, teacher.code, 'Ada');
  const late = new Promise((resolve) => setTimeout(resolve, 20_000, 'not woken').unref());
  expect(await Promise.race([watching, late])).toMatchObject({ pupils: [{ name: 'Ada' }] });
  const pupils = [ada, await joinClass(one.url, teacher.code, 'Ben')];
  await Promise.all(pupils.map((pupil) => pupil.ask({ type: 'next', index: 0 })));
  const step = (cell) => ({
    number: 1,
    on: { puzzle: 0 },
    action: { type: 'mark', cell, mark: 'no' },
  });
  const marks = [0, 1, 2, 3, 4, 5].flatMap((cell) =>
    pupils.map(({ code, token }) =>
      postClass([one, other][cell % 2].url, '/pupil', {
        code,
        token,
        request: { type: 'act', writer: `w${cell}`, steps: [step(cell)] },
      }),
    ),
  );
  await Promise.all(marks);
  const { pupils: rows } = await teacher.ask({ type: 'watch', since: 0 });
  expect(
    rows.map(({ puzzles }) => parseProgress(puzzles[0].progress).marks.filter(Boolean).length),
  ).toEqual([6, 6]);
  await teacher.ask({ type: 'delete' });
});

test('a table that is asked for at both processes at once gets one room', async () => {
  for (let round = 0; round < 10; round++) {
    const { code } = await makeTable(url);
    const asked = [one, other, one, other].map((each) => post(each.url, '/connections', { code }));
    const rooms = (await Promise.all(asked)).map(({ path }) => path.split('?')[0]);
    expect(new Set(rooms).size).toBe(1);
  }
});

/** Tables of every game, all owned by the first process, whose clients know only the proxy. */
function tablesOnOne() {
  return Promise.all(
    games.map(async (game) => {
      const { code, token } = await makeTable(url, { game, seats: ['person', 'person', 'expert'] });
      expect((await post(one.url, '/connections', { code })).server).toBe(`${url}/1`);
      const ada = await joinAs(url, code, { name: 'Ada', token });
      return { game, code, sessions: [ada, await joinAs(url, code, { name: 'Ben' })] };
    }),
  );
}

test.each(['SIGKILL', 'SIGSTOP', 'SIGTERM'])(
  'after a %s of one process, its tables finish on the other',
  async (signal) => {
    const tables = await tablesOnOne();
    let moves = 0;
    const stopAfterSome = () => ++moves === 12 && one.child.kill(signal);
    await Promise.all(
      tables.map(({ game, sessions }) => playAndAudit(game, sessions, stopAfterSome)),
    );
    const owners = await Promise.all(
      tables.map(({ code }) => post(other.url, '/connections', { code })),
    );
    expect(owners.map(({ server }) => server)).toEqual(tables.map(() => `${url}/2`));
    if (signal === 'SIGTERM') expect(await one.stop()).toBe(0);
    await one.stop('SIGKILL');
    await one.start();
  },
);

test('without PostgreSQL a move is refused, and the game goes on when it is back', async () => {
  const [ada] = (await seatTable(url)).sessions;
  await postgres.stop();
  await expect(ada.play(roll)).rejects.toMatchObject({ reason: 'storage' });
  await until(async () => (await health(one)).reason === 'storage');
  await postgres.start();
  await ada.play(roll);
  expect(ada.current.view.step).toBe(1);
  await until(async () => (await health(one)).ok && (await health(other)).ok);
});

test('games go on while Redis is down, and a table can be joined after it has lost everything', async () => {
  await until(async () => (await fetch(`${url}/health`)).ok);
  const { code, sessions } = await seatTable(url);
  const [ada, ben] = sessions;
  await redis.stop();
  await ada.play(roll);
  await until(async () => (await health(one)).reason === 'unavailable');
  await redis.start();
  await until(async () => (await health(one)).ok && (await health(other)).ok);
  await until(async () => (await fetch(`${url}/health`)).ok);
  const phone = await joinAs(url, code, { token: ada.token });
  await phone.play(phone.current.moves[0]);
  await until(() => ben.current.view.step === 2);
});
