import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { distFolder, languageTags, root } from '../scripts/workspace.js';

/** @returns {import('../site/catalogue.js').Entry[]} */
export function readCatalogue() {
  return JSON.parse(readFileSync(join(root, 'site', 'catalogue.json'), 'utf8'));
}

/**
 * The built script of each element and each language, with their licences.
 * @param {string} folder where they go in an archive
 * @returns {Record<string, Buffer>}
 */
export function scriptsUnder(folder) {
  const names = [
    'LICENSES.txt',
    ...readCatalogue().map(({ tag }) => `${tag}.js`),
    ...languageTags().map((language) => `languages/${language}.js`),
  ];
  return Object.fromEntries(
    names.map((name) => [`${folder}/${name}`, readFileSync(join(distFolder, name))]),
  );
}

/**
 * @param {string} path
 * @param {Record<string, string | Buffer>} files
 */
export function writeZip(path, files) {
  const entries = Object.entries(files).map(([name, body]) => [name, Buffer.from(body)]);
  mkdirSync(dirname(path), { recursive: true });
  // A fixed date makes the same sources give the same bytes.
  writeFileSync(path, zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 1) }));
}
