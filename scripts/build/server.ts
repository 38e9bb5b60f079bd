import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'tsdown';
import { serverPackage, siteFolder } from '../workspace.js';

/** Writes the server package's `lib/`, with the core inside it, and its copy of the built site. */
export async function buildServer(): Promise<void> {
  await build({
    config: false,
    cwd: serverPackage,
    entry: { main: 'src/main.ts', 'bot-worker': 'src/tables/bot-worker.ts' },
    outDir: 'lib',
    platform: 'node',
    target: 'node20',
    fixedExtension: false,
    // A library that is missing from the package's `dependencies` fails the build.
    deps: { onlyBundle: [] },
    dts: false,
    checks: { pluginTimings: false },
    report: false,
    logLevel: 'warn',
  });
  const copy = join(serverPackage, 'site');
  await rm(copy, { recursive: true, force: true });
  await cp(siteFolder, copy, { recursive: true });
}
