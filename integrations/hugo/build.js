import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageTags } from '../../scripts/workspace.js';
import { readCatalogue, scriptsUnder, writeZip } from '../archive.js';

/**
 * Hugo demands a closing tag of any shortcode that mentions `.Inner`, so a game's does not.
 * @param {import('../../site/catalogue.js').Entry} entry
 * @returns {[string, string]}
 */
function shortcodeOf({ tag, text }) {
  const notation = text ? ' "notation" .Inner' : '';
  const call = `{{- partial "deerstalker.html" (dict "shortcode" .${notation}) -}}\n`;
  return [`layouts/shortcodes/${tag}.html`, call];
}

/**
 * Writes a zip to unpack in the root of a Hugo site. The classic scripts must be built first.
 * @param {string} folder
 * @returns {string} its path
 */
export function buildHugo(folder) {
  const catalogue = readCatalogue();
  const languages = languageTags().map((language) => `"${language}"`);
  const partial = readFileSync(new URL('element.html', import.meta.url), 'utf8');
  const byTag = Object.fromEntries(catalogue.map((entry) => [entry.tag, entry]));
  const path = join(folder, 'deerstalker-hugo.zip');
  writeZip(path, {
    ...Object.fromEntries(catalogue.map(shortcodeOf)),
    'layouts/partials/deerstalker.html': partial.replace('LANGUAGES', languages.join(' ')),
    'data/deerstalker.json': JSON.stringify(byTag),
    ...scriptsUnder('static/deerstalker'),
  });
  return path;
}
