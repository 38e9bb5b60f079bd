import { ClassError, type ClassFault } from '@deerstalker/core/classroom';
import { TableError, type TableFault } from '@deerstalker/core/online';
import express, { type ErrorRequestHandler, type Express } from 'express';
import type { Logger } from 'pino';
import type { Classes } from '../classes/classes.js';
import type { Directory } from '../tables/directory.js';
import { refusalOf } from '../tables/refusal.js';
import { classRoutes } from './class-routes.js';
import { RateLimit } from './rate-limits.js';
import { siteRoutes } from './site.js';
import { tableRoutes } from './table-routes.js';

interface AppOptions {
  directory: Directory;
  classes: Classes;
  siteFolder: string;
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. */
  proxies: number;
  log: Logger;
  /** Rejects with a `TableError` while no table can be taken. */
  checkHealth(): Promise<void>;
}

/** Any other refusal is a 400. */
const STATUSES: Partial<Record<TableFault | ClassFault, number>> = {
  'not-member': 403,
  locked: 403,
  'no-class': 404,
  'no-table': 404,
  'too-large': 413,
  'too-frequent': 429,
  full: 503,
  storage: 503,
  unavailable: 503,
};

/** Express's own errors have a status. Their messages may quote the request, so they are not passed on. */
function withReason(error: { status?: number; limit?: number }): unknown {
  if (error.status === 413)
    return new TableError('too-large', `A request has at most ${error.limit} bytes.`);
  const isClients = error.status && error.status < 500;
  return isClients ? new TableError('malformed', 'The request cannot be read as JSON.') : error;
}

export function createApp({
  directory,
  classes,
  siteFolder,
  proxies,
  log,
  checkHealth,
}: AppOptions): Express {
  const refuse: ErrorRequestHandler = (error, request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal =
      error instanceof ClassError
        ? { reason: error.reason, message: error.message }
        : refusalOf(withReason(error), log);
    if (!('reason' in refusal)) return next(error);
    response.status(STATUSES[refusal.reason] ?? 400);
    const isPage = request.method === 'GET' && request.accepts('json', 'html') === 'html';
    if (isPage) response.type('text').send(refusal.message);
    else response.json(refusal);
  };
  const wrongCodes = new RateLimit('wrong codes', { minute: 150, hour: 1000 });
  return express()
    .disable('x-powered-by')
    .set('trust proxy', proxies)
    .use((request, response, next) => {
      // Any page may use the server. It sets no cookie, so a page gains nothing of a reader's by it.
      response.set({ 'Access-Control-Allow-Origin': '*', 'X-Content-Type-Options': 'nosniff' });
      if (request.method !== 'OPTIONS') return next();
      response.set('Access-Control-Allow-Headers', 'Content-Type').sendStatus(204);
    })
    .get('/health', async (_, response) => {
      await checkHealth();
      response.set('Cache-Control', 'no-store').json({ openTables: directory.openTables });
    })
    .use(classRoutes(classes, wrongCodes))
    .use(tableRoutes(directory, wrongCodes))
    .use(siteRoutes(siteFolder))
    .use(refuse);
}
