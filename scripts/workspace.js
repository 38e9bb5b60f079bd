import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const coreSource = join(root, 'packages', 'core', 'src');
export const elementsSource = join(root, 'packages', 'elements', 'src');
export const distFolder = join(root, 'dist');
export const libFolder = join(root, 'lib');

/**
 * An element is a folder that is named like a tag and has an index.
 * @returns {string[]}
 */
export function elementTags() {
  return readdirSync(elementsSource)
    .filter((name) => name.includes('-') && existsSync(join(elementsSource, name, 'index.ts')))
    .sort();
}

/**
 * The languages beside English. Each is a folder whose index registers it.
 * @returns {string[]}
 */
export function languageTags() {
  const folder = join(elementsSource, 'languages');
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, 'index.ts')));
}
