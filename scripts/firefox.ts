import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensurePackages } from './debian.js';

function findFirefox(): string | undefined {
  const { FIREFOX_PATH: chosen, PATH = '', PROGRAMFILES = '' } = process.env;
  if (chosen && !existsSync(chosen))
    throw new Error(`FIREFOX_PATH is ${chosen}, but there is no such file.`);
  const folders = PATH.split(delimiter).filter(Boolean);
  return [
    chosen,
    ...['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox', 'firefox.exe'),
  ].find((at) => at && existsSync(at));
}

/**
 * The path of Firefox: `FIREFOX_PATH`, then the usual places. Failing those it installs Debian's, or
 * throws an error that says how to.
 */
export function ensureFirefox(): string | undefined {
  ensurePackages(['firefox-esr'], () => Boolean(findFirefox()));
  return findFirefox();
}
