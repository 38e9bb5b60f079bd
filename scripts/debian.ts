import { existsSync } from 'node:fs';
import { run } from './run.js';

/** Installs Debian packages if they are needed and it can, or else says what to install. */
export function ensurePackages(packages: string[], present: () => boolean): void {
  if (present()) return;
  if (existsSync('/usr/bin/apt-get') && process.getuid?.() === 0) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', ...packages], { env });
    if (present()) return;
  }
  throw new Error(`This test needs more. On Debian: sudo apt-get install ${packages.join(' ')}`);
}
