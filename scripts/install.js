// Runs before anything is installed, so it may import nothing but Node itself.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';
import { root } from './root.js';

/** @param {string} file */
const linesOf = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

/** pnpm keeps a copy of the lockfile that it last installed. */
function isUpToDate() {
  const installed = join(root, 'node_modules', '.pnpm', 'lock.yaml');
  return (
    existsSync(installed) &&
    existsSync(join(root, 'node_modules', '@deerstalker', 'core')) &&
    linesOf(installed) === linesOf(join(root, 'pnpm-lock.yaml'))
  );
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Vite needs Node 20.19+ or 22.12+, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

if (!isUpToDate()) {
  const installed = run('npx', ['-y', 'pnpm@10', 'install', '--frozen-lockfile'], {
    // CI lets pnpm replace, unasked, a node_modules that plain npm made. A dry run of `npm pack`
    // still needs a real install, and an install from git forces one of every platform's binaries.
    env: { ...process.env, CI: 'true', npm_config_dry_run: 'false', npm_config_force: 'false' },
  });
  if (!installed) {
    console.error('The dependencies could not be installed; the cause is above.');
    process.exit(1);
  }
}
