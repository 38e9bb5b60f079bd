import { join } from 'node:path';
import { preview } from 'vite';
import { root } from '../scripts/workspace.js';

/** Serving the folder above shows that the built site works from a folder of a host. */
export async function serveSite() {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: join(root, 'build') },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { address: `${server.resolvedUrls.local[0]}site/`, close: () => server.close() };
}
