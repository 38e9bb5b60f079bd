import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from '../../scripts/debian.js';
import { run } from '../../scripts/run.js';
import { root } from '../../scripts/workspace.js';

const runs = (program, ...args) => spawnSync(program, args).status === 0;

/** The Hugo on the path, which on Debian is an old one. */
export function installedHugo() {
  ensurePackages(['hugo'], () => runs('hugo', 'version'));
  return 'hugo';
}

/** `HUGO_PATH`, or else conda-forge's 0.162. `undefined` if there is no micromamba to fetch it. */
export function recentHugo() {
  if (process.env.HUGO_PATH) return process.env.HUGO_PATH;
  const folder = join(root, 'build', 'programs', 'hugo');
  const program = join(folder, 'bin', 'hugo');
  if (!existsSync(program) && runs('micromamba', '--version'))
    run('micromamba', ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', 'hugo=0.162']);
  return existsSync(program) ? program : undefined;
}
