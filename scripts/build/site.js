import { readdirSync, readFileSync } from 'node:fs';
import { appendFile, cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { buildHugo } from '../../integrations/hugo/build.js';
import { distFolder, root } from '../workspace.js';
import { classicScript } from './classic-scripts.js';
import { buildWordPress } from './wordpress.js';

/** What the pages use beyond the elements' own libraries. */
const BUNDLED = ['fflate', 'uqr'];
const outDir = join(root, 'build', 'site');
const pages = readdirSync(join(root, 'site'))
  .filter((name) => name.endsWith('.html'))
  .map((name) => join(root, 'site', name));

/** @type {import('vite').InlineConfig} */
export const siteConfig = {
  root: join(root, 'site'),
  // Relative addresses let the site work from any folder of any host.
  base: './',
  appType: 'mpa',
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir,
    emptyOutDir: true,
    modulePreload: false,
    // The minifier rewrites light-dark() into something that ignores the page's colour scheme.
    cssMinify: false,
    rolldownOptions: { input: pages },
  },
};

/**
 * Writes `build/site/`, with the downloads and a copy of the classic scripts, which must be built first.
 * @returns {Promise<void>}
 */
export async function buildSite() {
  await build(siteConfig);
  await writeFile(join(outDir, 'play.js'), await classicScript(join(root, 'site', 'play.ts')));
  await writeFile(
    join(outDir, 'course.js'),
    await classicScript(join(root, 'site', 'teach', 'course.ts')),
  );
  await cp(distFolder, join(outDir, 'dist'), { recursive: true });
  for (const name of BUNDLED) {
    const licence = readFileSync(join(root, 'node_modules', name, 'LICENSE'), 'utf8');
    await appendFile(join(outDir, 'dist', 'LICENSES.txt'), `\n\n${name}\n\n${licence}`);
  }
  buildWordPress(outDir);
  buildHugo(outDir);
}
