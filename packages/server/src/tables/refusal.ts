import { IllegalMoveError, SetupError } from '@deerstalker/core/engine';
import { TableError, type Refusal } from '@deerstalker/core/online';
import type { Logger } from 'pino';
import * as v from 'valibot';

const LONGEST_MESSAGE = 300;

/** The input as the schema reads it. Throws a `TableError` that names the first fault. */
export function checkShape<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = `Bad ${v.getDotPath(issue) ?? 'request'}: ${issue.message}`;
  throw new TableError('malformed', message.slice(0, LONGEST_MESSAGE));
}

/** What a client is told of an error. One that is not the client's doing is logged, and not described. */
export function refusalOf(error: unknown, log: Logger): Refusal {
  if (error instanceof IllegalMoveError) return { illegal: error.reason };
  if (error instanceof TableError) return { reason: error.reason, message: error.message };
  if (error instanceof SetupError) return { reason: 'bad-setup', message: error.message };
  log.error({ err: error }, 'request failed');
  return { reason: 'unavailable', message: 'The server could not do this just now. Try again.' };
}
