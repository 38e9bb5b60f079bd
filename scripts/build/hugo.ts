import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '../../site/catalogue-entry.js';
import { languageTags, root } from '../workspace.js';
import { scriptsUnder, writeZip } from './archive.js';
import { readCatalogue } from './catalogue.js';

/** Hugo demands a closing tag of any shortcode that mentions `.Inner`, so a game's does not. */
function shortcodeOf({ tag, text }: Entry): [string, string] {
  const notation = text ? ' "notation" .Inner' : '';
  const call = `{{- partial "deerstalker.html" (dict "shortcode" .${notation}) -}}\n`;
  return [`layouts/shortcodes/${tag}.html`, call];
}

/**
 * Writes a zip to unpack in the root of a Hugo site. The classic scripts must be built first.
 * @returns its path
 */
export function buildHugo(folder: string): string {
  const catalogue = readCatalogue();
  const languages = languageTags().map((language) => `"${language}"`);
  const partial = readFileSync(join(root, 'integrations', 'hugo', 'element.html'), 'utf8');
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
