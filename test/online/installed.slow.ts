import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../../scripts/server-process.js';
import { root, serverPackage } from '../../scripts/workspace.js';

const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd })).stdout.trim();

const GAME = `
  import { clue, createBot, replayMatch } from 'deerstalker/core';
  import { createTable, joinTable } from 'deerstalker/online';
  const server = process.argv[2];
  const seats = ['person', 'person', 'expert'];
  const { code, token } = await createTable(server, { game: 'clue', seats, pace: 'instant' });
  const host = await joinTable(server, code, { name: 'Ada', token });
  const guest = await joinTable(server, code, { name: 'Ben' });
  for (const session of [host, guest]) {
    const act = ({ view, moves, record }) => {
      if (moves.length) session.play(createBot(clue).choose(view, moves));
      if (!record) return;
      console.log(replayMatch(record).outcome.reason);
      session.close();
    };
    session.subscribe(act);
    act(session.current);
  }
`;

test('both packages, installed outside the checkout, play an online game', async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'deerstalker-online-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const [client, host] = await Promise.all(
    [root, serverPackage].map(async (source, index) => {
      const app = join(scratch, `app-${index}`);
      mkdirSync(app);
      writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
      const tarball = await run(app, 'npm', 'pack', source, '--silent', '--ignore-scripts');
      await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', tarball);
      return app;
    }),
  );
  for (const name of ['@colyseus/core', 'express', 'libsql', 'pg']) {
    const isIn = (app) => existsSync(join(app, 'node_modules', name));
    expect([isIn(client), isIn(host)], name).toEqual([false, true]);
  }

  const command = join(host, 'node_modules', '.bin', 'deerstalker-server');
  const server = new ServerProcess({ DATABASE_URL: '' }, [command]);
  onTestFinished(() => server.remove());
  await server.start();
  expect(await (await fetch(`${server.url}/play.html`)).text()).toContain('deerstalker-server');
  expect((await fetch(`${server.url}/dist/online.js`)).status).toBe(200);
  writeFileSync(join(client, 'game.js'), GAME);
  // It must end by itself, once its sessions are closed.
  expect(await run(client, process.execPath, 'game.js', server.url)).toBe('solved\nsolved');
  expect(await server.stop()).toBe(0);
  expect(existsSync(join(server.folder, 'data', 'deerstalker.db'))).toBe(true);
});
