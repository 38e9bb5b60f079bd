import { spawnSync } from 'node:child_process';
import { root } from './root.js';

/**
 * Runs a program to its end, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function run(program, args, options = {}) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', shell, ...options }).status === 0;
}

/**
 * Runs Node with its output on standard error, as `npm pack` prints the tarball's name on the other.
 * @param {string[]} command
 */
export const runQuietly = (...command) =>
  run(process.execPath, command, { stdio: ['ignore', 2, 2] });
