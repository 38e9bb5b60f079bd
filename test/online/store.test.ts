import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import Sqlite from 'libsql';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../../scripts/server-process.js';
import golden from '../golden/database-1.json';
import { checkStore } from './store-checks.js';
import { join } from './tables.js';

const folder = mkdtempSync(joinPath(tmpdir(), 'deerstalker-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

checkStore(() => `file:${joinPath(folder, 'new', 'tables.db')}`);

test('a database of the first release opens, with its seats and its game', async () => {
  const server = new ServerProcess();
  onTestFinished(() => server.remove());
  const db = new Sqlite(server.databaseFile);
  db.exec(readFileSync(new URL('../golden/database-1.sql', import.meta.url), 'utf8'));
  db.exec(`update tables set active_at = ${Date.now()}`);
  await server.start();
  const session = await join(server.url, golden.code, { token: golden.token });
  expect(session.current).toMatchObject({ seat: 1, view: golden.view });
});
