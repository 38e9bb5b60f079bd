import { PROTOCOL, TableError } from '@deerstalker/core/online';
import express, { type RequestHandler } from 'express';
import type { GenericSchema } from 'valibot';
import { checkShape } from '../tables/refusal.js';

export const outdated = (): TableError =>
  new TableError('outdated', 'This client is older than the server. Reload the page.');

/** Reads a body of any type, so that a browser on another origin need not ask first. */
export function jsonBody(limit: number): RequestHandler {
  return express.json({ limit, type: () => true, inflate: false });
}

/** The version is read first, as another version's request may have another shape. */
export function readBody<Output>(schema: GenericSchema<unknown, Output>, body: unknown): Output {
  const { protocol } = Object(body) as { protocol?: unknown };
  if (typeof protocol === 'number' && protocol < PROTOCOL) throw outdated();
  if (typeof protocol === 'number' && protocol > PROTOCOL)
    throw new TableError('old-server', 'This server is older than the client, and needs updating.');
  return checkShape(schema, body);
}
