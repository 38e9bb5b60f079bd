import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { readCatalogue } from '../../scripts/build/catalogue.js';
import { ensurePackages } from '../../scripts/debian.js';
import { buildHugo } from '../../scripts/build/hugo.js';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { attributesOf, heard, openTab, roll, scriptsLoaded } from '../wordpress/reader.js';

const SETTINGS = 'players="Ada, casual, casual" seed="monday" pace="instant"';
const NOTATION = `Players: Ann, "Bob & Co", O'Hara\n\n1. Ann: Plum, rope, hall - O'Hara (rope)`;
const LAYOUT = '<!doctype html><meta charset="utf-8"><title>Post</title>{{ .Content }}';
const served = {};
let folder, unpacked, server, browser, reader;

/** Builds a site of one post, which lives in a folder of its host. */
function hugo(post, configuration = '') {
  const site = mkdtempSync(join(folder, 'site-'));
  const files = {
    ...unpacked,
    'config.toml': `baseURL = "${server.url}blog/"\n${configuration}`,
    'layouts/_default/single.html': LAYOUT,
    'content/post.md': `---\ntitle: A case\n---\n${post}\n`,
  };
  for (const [name, body] of Object.entries(files)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), body);
  }
  const { status, stdout, stderr } = spawnSync('hugo', ['--minify'], {
    cwd: site,
    encoding: 'utf8',
  });
  return { status, said: stdout + stderr, output: join(site, 'public') };
}

async function publish(post, configuration) {
  const { status, said, output } = hugo(post, configuration);
  assert.equal(status, 0, said);
  for (const name of readdirSync(output, { recursive: true })) {
    if (/\.(html|js)$/.test(name)) served[`/blog/${name}`] = readFileSync(join(output, name));
  }
  await reader.goto(`${server.url}blog/post/index.html`);
}

before(async () => {
  ensurePackages(['hugo'], () => spawnSync('hugo', ['version']).status === 0);
  ensureBrowser();
  folder = mkdtempSync(join(tmpdir(), 'deerstalker-hugo-'));
  unpacked = unzipSync(readFileSync(buildHugo(folder)));
  server = await servePages(served);
  browser = await launchBrowser();
  reader = await openTab(browser, server.url);
});

after(async () => {
  await browser?.close();
  server?.close();
  if (folder) rmSync(folder, { recursive: true });
});

test('shortcodes play under Hugo’s defaults, and load only their own scripts', async () => {
  await publish(
    `{{< clue-board ${SETTINGS} >}}\n\n{{< clue-notebook >}}\n${NOTATION}\n{{< /clue-notebook >}}`,
  );
  await roll(reader);
  await reader.locator('clue-notebook [part~="grid"]').waitFor();
  assert.equal(await reader.textContent('clue-notebook > pre'), NOTATION);
  assert.deepEqual(await heard(reader, 'game-error'), []);
  assert.deepEqual(await scriptsLoaded(reader), ['clue-board.js', 'clue-notebook.js']);
});

test('every element in the catalogue has a shortcode', async () => {
  const catalogue = readCatalogue();
  await publish(catalogue.map(({ tag, text }) => `{{< ${tag} ${text ? '/' : ''}>}}`).join('\n\n'));
  for (const { tag } of catalogue) assert.equal(await reader.locator(`${tag}:defined`).count(), 1);
});

test('Spanish loads only for a Spanish element or site', async () => {
  await publish(`{{< clue-board ${SETTINGS} >}}`, 'languageCode = "es-MX"');
  assert.doesNotMatch(await reader.textContent('[data-action="roll"]'), /roll/i);
  await publish('{{< clue-board lang="es" >}}');
  assert.deepEqual(await scriptsLoaded(reader), ['clue-board.js', 'languages/es.js']);
  await publish('{{< clue-board lang="en" >}}', 'languageCode = "es-MX"');
  assert.deepEqual(await scriptsLoaded(reader), ['clue-board.js']);
});

test('hostile values stay text', async () => {
  const markup = '"></pre><img src=x>';
  await publish(`{{< clue-notebook save=\`${markup}\` >}}${markup}{{< /clue-notebook >}}`);
  assert.deepEqual(await attributesOf(reader.locator('clue-notebook')), {
    save: markup,
    lang: 'en',
  });
  assert.equal(await reader.textContent('clue-notebook > pre'), markup);
});

test('a mistaken setting stops the build, and names the place and the choices', () => {
  const { status, said } = hugo(
    '{{< clue-board pace="fast" onclick="x" >}}\n{{< clue-board Ada >}}',
  );
  assert.notEqual(status, 0);
  assert.match(said, /post\.md:4.*pace cannot be "fast". It can be: normal, quick, instant/);
  assert.match(said, /has no setting "onclick"/);
  assert.match(said, /has no setting "Ada"/);
});

test('a raw snippet is dropped unless the renderer is set to unsafe', async () => {
  const script = '<script src="/blog/deerstalker/clue-board.js"></script>';
  const snippet = `<div>${script}\n<clue-board ${SETTINGS}><a href="/">Play</a></clue-board></div>`;
  await publish(snippet);
  assert.equal(await reader.locator('clue-board').count(), 0);
  await publish(snippet, '[markup.goldmark.renderer]\nunsafe = true');
  await roll(reader);
});
