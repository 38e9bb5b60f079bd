import { connectionRequest, LARGEST_MESSAGE, newTableRequest } from '@deerstalker/core/online';
import { PROTOCOL, readTableCode, TableError } from '@deerstalker/core/online';
import type { ConnectionRequest } from '@deerstalker/core/online';
import express, { Router } from 'express';
import type { GenericSchema } from 'valibot';
import type { StoredTable } from '../store/table-store.js';
import type { Directory } from '../tables/directory.js';
import { checkShape } from '../tables/refusal.js';
import { hashToken } from '../tables/secrets.js';
import { gameOf, knows, type TableState } from '../tables/table-state.js';
import { RateLimit } from './rate-limits.js';

/** The element that draws each game. */
const TAGS: Record<string, string> = {
  clue: 'clue-board',
  'baker-street': 'baker-street-case',
  'dead-end': 'dead-end-drive',
  moriarty: 'moriarty-web',
};

const outdated = (): TableError =>
  new TableError('outdated', 'This client is older than the server. Reload the page.');

/** The version is read first, as another version's request may have another shape. */
function readBody<Output>(schema: GenericSchema<unknown, Output>, body: unknown): Output {
  const { protocol } = Object(body) as { protocol?: unknown };
  if (typeof protocol === 'number' && protocol < PROTOCOL) throw outdated();
  if (typeof protocol === 'number' && protocol > PROTOCOL)
    throw new TableError('old-server', 'This server is older than the client, and needs updating.');
  return checkShape(schema, body);
}

function checkGame(state: TableState, drawn: ConnectionRequest['game']): void {
  if (!drawn) return;
  if (drawn.id !== state.game)
    throw new TableError('other-game', `This table plays ${state.game}.`);
  if (drawn.rules < gameOf(state).rules.version) throw outdated();
}

export function tableRoutes(directory: Directory): Router {
  // Each leaves room for a school of 500 behind one address.
  const newTables = new RateLimit('new tables', { hour: 1200 });
  const connections = new RateLimit('connections', { minute: 10_000 });
  const wrongCodes = new RateLimit('wrong codes', { minute: 150, hour: 1000 });

  /** Past the limit a right code is refused too, or a guesser could tell it. A seat's token gets in. */
  async function find(
    typed: string,
    address?: string,
    token?: string,
  ): Promise<StoredTable<TableState>> {
    await connections.count(address);
    const code = readTableCode(typed);
    const stored = code && (await directory.find(code));
    if (!stored) {
      await wrongCodes.count(address);
      throw new TableError('no-table', 'No table has this code. It may have expired.');
    }
    if (!token || !knows(stored.state, hashToken(token))) await wrongCodes.check(address);
    return stored;
  }

  // Of any type, so that a browser on another origin need not ask first.
  const json = express.json({ limit: LARGEST_MESSAGE, type: () => true, inflate: false });

  return Router()
    .post('/tables', json, async ({ body, ip }, response) => {
      const request = readBody(newTableRequest, body);
      await newTables.count(ip);
      response.status(201).json(await directory.create(request));
    })
    .post('/connections', json, async ({ body, ip }, response) => {
      const { code, token, game } = readBody(connectionRequest, body);
      const stored = await find(code, ip, token);
      checkGame(stored.state, game);
      response.json(await directory.reserve(stored));
    })
    .get(/^\/(\d[\d-]{5,})$/, async ({ params, ip }, response) => {
      const { code, state } = await find(params[0] ?? '', ip);
      const tag = TAGS[state.game];
      response.redirect(`play.html?element=${tag}#${tag}-table=${code}`);
    });
}
