import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { distFolder } from './workspace.js';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/**
 * Serves host pages, and the built scripts under `/dist/`, on a free loopback port. It names no
 * charset, as the least helpful host would not.
 * @param pages contents by path, typed by its extension; with none it is HTML
 * @param headers sent with every response
 */
export async function servePages(
  pages: Record<string, string>,
  headers: Record<string, string> = {},
): Promise<{ url: string; close: () => void }> {
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    const script = /^\/dist\/((?:languages\/)?[\w-]+\.js)$/.exec(path)?.[1];
    const body = script ? await readFile(join(distFolder, script)).catch(() => null) : pages[path];
    // A full browser asks for an icon, and would log a 404 as an error of the page.
    const missing = path === '/favicon.ico' ? 204 : 404;
    const type = TYPES[extname(path)] ?? 'text/html';
    response.writeHead(body ? 200 : missing, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
