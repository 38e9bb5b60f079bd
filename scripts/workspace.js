import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const coreSource = join(root, 'packages', 'core', 'src');
export const elementsSource = join(root, 'packages', 'elements', 'src');
export const distFolder = join(root, 'dist');
export const libFolder = join(root, 'lib');

/**
 * The source folder of each element, by its tag.
 * @type {Record<string, string>}
 */
export const elementFolders = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync(join(elementsSource, '../package.json'), 'utf8')).exports)
    .filter(([name]) => name.includes('-'))
    .map(([name, index]) => [name.slice(2), join(elementsSource, '..', index, '..')]),
);

/** @returns {string[]} */
export function elementTags() {
  return Object.keys(elementFolders).sort();
}

/**
 * The languages beside English. Each is a folder whose index registers it.
 * @returns {string[]}
 */
export function languageTags() {
  const folder = join(elementsSource, 'languages');
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, 'index.ts')));
}
