import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Gives what the program printed. */
export async function run(cwd, program, ...args) {
  const shell = program === 'npm' && process.platform === 'win32';
  const { stdout } = await promisify(execFile)(program, args, { cwd, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}
