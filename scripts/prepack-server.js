// npm runs this before it packs deerstalker-server.
import { runQuietly } from './run.js';

const isBuilt =
  process.env.npm_config_ignore_scripts === 'true' ||
  (runQuietly('scripts/install.js') && runQuietly('--import', 'tsx', 'scripts/build.ts', 'server'));
process.exitCode = isBuilt ? 0 : 1;
