import { PROTOCOL, TableError, type TableFault } from '@deerstalker/core/online';

/** In milliseconds. It allows for the server finding that a table's process has died. */
const LONGEST_WAIT = 15_000;

/** The address with no closing slash. In a page it may be relative. Throws a `TableError`. */
export function readServer(server: string): string {
  try {
    const { protocol, origin, pathname } = new URL(server, globalThis.location?.href);
    // A bare name, such as "games.example.org", would be taken for a folder of the page.
    if (/^https?:$/.test(protocol) && /^(https?:|[./])/i.test(server.trim()))
      return origin + pathname.replace(/\/+$/, '');
  } catch {
    // Refused below.
  }
  throw new TableError('bad-server', `"server" is an http(s) address; got "${server}"`);
}

/** Rejects with a `TableError`. The body is sent as plain text, which needs no preflight. */
export async function post<Answer>(server: string, path: string, body: object): Promise<Answer> {
  const request = { method: 'POST', body: JSON.stringify({ protocol: PROTOCOL, ...body }) };
  let answer: { reason?: TableFault; message: string };
  try {
    const signal = AbortSignal.timeout(LONGEST_WAIT);
    const response = await fetch(server + path, { ...request, signal, credentials: 'omit' });
    answer = await response.json();
    if (response.ok) return answer as Answer;
  } catch {
    answer = { message: '' };
  }
  if (answer.reason) throw new TableError(answer.reason, answer.message);
  throw new TableError('unreachable', `No Deerstalker server answers at ${server}.`);
}
