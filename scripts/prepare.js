// npm runs this before it packs, after an install in the checkout, and twice when it installs the
// package from a git address: after an install in its own clone, and before it packs that.
import { realpathSync } from 'node:fs';
import { runQuietly } from './run.js';
import { root } from './root.js';

const { env } = process;
const isPacking = ['pack', 'publish'].includes(env.npm_command ?? '');
const isInstallingHere = !isPacking && realpathSync(env.INIT_CWD ?? root) === realpathSync(root);
const isPnpmInstalling = !isPacking && env.npm_config_user_agent?.startsWith('pnpm');

// npm 10 runs this script even when it is told to run none.
if (!isPnpmInstalling && env.npm_config_ignore_scripts !== 'true') {
  const succeeded =
    runQuietly('scripts/install.js') &&
    (isInstallingHere || runQuietly('--import', 'tsx', 'scripts/build.ts', 'dist', 'lib'));
  process.exitCode = succeeded ? 0 : 1;
}
