import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/workspace.js';
import { CATALOGUE } from '../../site/catalogue.js';
import { snippetsOf } from '../../site/snippets.js';

export const entryOf = ({ tag }) => CATALOGUE.find((entry) => entry.tag === tag)!;

/** The builder's three forms of a sample, pointing at the host page's own server. */
export function formsOf(sample, more = {}) {
  const settings = { ...sample.attributes, ...(sample.text && { text: sample.text }), ...more };
  return snippetsOf({ entry: entryOf(sample), settings }, '/', 'Play');
}

const readBuilt = (name) => readFileSync(join(root, 'build', 'site', name), 'utf8');
const linked = readBuilt('play.html').matchAll(/(?:src|href)="(?:\.\/)?([^"]+)"/g);

/** The built play page and every file that it links, for a host page's server. */
export const PLAY_PAGE = Object.fromEntries(
  ['play.html', ...[...linked].map(([, name]) => name)].map((name) => [
    `/${name}`,
    readBuilt(name),
  ]),
);
