import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { distFolder, elementTags, languageTags, replayEntries } from '../workspace.js';

/**
 * The built script of each element, replay and language, and of online play, with their licences.
 * @param folder where they go in an archive
 */
export function scriptsUnder(folder: string): Record<string, Buffer> {
  const names = [
    'LICENSES.txt',
    'online.js',
    ...[...elementTags(), ...Object.keys(replayEntries)].map((name) => `${name}.js`),
    ...languageTags().map((language) => `languages/${language}.js`),
  ];
  return Object.fromEntries(
    names.map((name) => [`${folder}/${name}`, readFileSync(join(distFolder, name))]),
  );
}

export function writeZip(path: string, files: Record<string, string | Buffer>): void {
  const entries = Object.entries(files).map(([name, body]) => [name, Buffer.from(body)]);
  mkdirSync(dirname(path), { recursive: true });
  // A fixed date makes the same sources give the same bytes.
  writeFileSync(path, zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 1) }));
}
