import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalogue, scriptsUnder, writeZip } from '../../integrations/archive.js';
import { root } from '../workspace.js';

const source = join(root, 'integrations', 'wordpress');

/**
 * Writes the plugin's zip. The classic scripts must be built first.
 * @param {string} folder
 * @returns {string} its path
 */
export function buildWordPress(folder) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const plugin = readdirSync(source).map((name) => [
    `deerstalker/${name}`,
    readFileSync(join(source, name), 'utf8').replace('{{version}}', version),
  ]);
  const path = join(folder, 'deerstalker-wordpress.zip');
  writeZip(path, {
    ...Object.fromEntries(plugin),
    'deerstalker/catalogue.json': JSON.stringify(readCatalogue()),
    ...scriptsUnder('deerstalker/dist'),
  });
  return path;
}
