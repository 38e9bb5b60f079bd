import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { root } from '../../scripts/workspace.js';

export const DEBIAN = '/usr/share/wordpress';
/** WordPress's own package of builds. At 160 MB, it is fetched only for this test. */
const BUILDS = '@wp-playground/wordpress-builds@0.9.19';
const [CODE, ASSETS] = ['package/src/wordpress/wp-nightly.zip', 'package/public/wp-nightly'];

/** The package's newest build, which is an alpha of 6.7. */
function fetchNewest() {
  const cached = join(root, 'build', 'programs', 'wordpress-6.7');
  if (existsSync(cached)) return cached;
  const cwd = `${cached}.partial`;
  mkdirSync(cwd, { recursive: true });
  const tarball = execFileSync('npm', ['pack', '--silent', BUILDS], { cwd, encoding: 'utf8' });
  execFileSync('tar', ['xzf', tarball.trim(), CODE, ASSETS], { cwd });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(cwd, CODE))))) {
    const path = join(cwd, ASSETS, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(path, bytes);
  }
  renameSync(join(cwd, ASSETS), cached);
  rmSync(cwd, { recursive: true });
  return cached;
}

/** Each release under test: its theme, and how to copy its files to a new folder. */
export const RELEASES = [
  {
    name: 'Debian',
    theme: 'twentytwentythree',
    copyTo: (www) => execFileSync('cp', ['-RL', DEBIAN, www]),
  },
  {
    name: '6.7',
    theme: 'twentytwentyfour',
    copyTo: (www) => cpSync(fetchNewest(), www, { recursive: true }),
  },
];
