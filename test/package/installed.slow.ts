import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, normalize, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { elementTags, root } from '../../scripts/workspace.js';
import { CATALOGUE } from '../../site/catalogue.js';
import { run } from './run.js';

const scratch = mkdtempSync(join(tmpdir(), 'deerstalker-package-'));
const clone = join(scratch, 'clone');
const apps = { tarball: join(scratch, 'from-tarball'), git: join(scratch, 'from-git') };
const app = apps.tarball;
const installed = join(app, 'node_modules', 'deerstalker');

const runModule = (code, cwd = app) =>
  run(cwd, process.execPath, '--input-type=module', '--eval', code);

const UNTRACKED = [
  '.git',
  'dist',
  'lib',
  'build',
  'data',
  'packages/server/lib',
  'packages/server/site',
].map(normalize);
const isInFreshClone = (path) =>
  basename(path) !== 'node_modules' && !UNTRACKED.includes(relative(root, path));

async function install(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
}

beforeAll(async () => {
  cpSync(root, clone, { recursive: true, filter: isInFreshClone });
  const author = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const command of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run(clone, 'git', ...command);
  await Promise.all([
    // This packs the checkout's own build. The install from git builds and packs from nothing.
    run(root, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', scratch).then(
      (tarball) => install(apps.tarball, join(scratch, tarball)),
    ),
    install(apps.git, `git+${pathToFileURL(clone)}`),
  ]);
  rmSync(clone, { recursive: true });
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.each(Object.entries(apps))(
  'from the %s, the core plays a game in Node, and its record replays',
  async (_, folder) => {
    const printed = await runModule(
      `
    import { createMatch, createBot, replayMatch, clue } from 'deerstalker/core';
    const match = createMatch(clue, { players: 4, seed: 'monday' });
    const bots = [0, 1, 2, 3].map((seat) => createBot(clue, { level: 'casual', seed: 'bot ' + seat }));
    while (!match.outcome) {
      const seat = match.toMove;
      match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
    }
    console.log(JSON.stringify([match.outcome, replayMatch(match.record()).outcome]));
  `,
      folder,
    );
    const [played, replayed] = JSON.parse(printed);
    expect(played).toEqual({ winners: [expect.any(Number)], reason: 'solved' });
    expect(replayed).toEqual(played);
  },
);

test.each(['elements', 'online', 'vue', ...elementTags().map((tag) => `elements/${tag}`)])(
  'importing deerstalker/%s in Node does not throw',
  async (entry) => {
    expect(await runModule(`import 'deerstalker/${entry}'; console.log('done');`)).toBe('done');
  },
);

test.each(['deerstalker', ...elementTags()])('the package holds dist/%s.js', async (name) => {
  const path = await run(
    app,
    process.execPath,
    '-p',
    `require.resolve('deerstalker/dist/${name}.js')`,
  );
  expect(readFileSync(path, 'utf8')).toContain('customElements');
});

async function bundle(code) {
  const input = join(app, 'bundled.js');
  writeFileSync(input, code);
  const { output } = await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  return output[0];
}

/** The games of which a bundle holds any code. */
function gamesIn({ modules }) {
  const kept = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  return [...new Set(kept.flatMap((id) => /\/games\/([^/]+)\//.exec(id)?.[1] ?? []))];
}

test.each(elementTags())('a bundler keeps a bare import of elements/%s', async (tag) => {
  const { moduleIds, code } = await bundle(`import 'deerstalker/elements/${tag}';`);
  expect(moduleIds).toContainEqual(expect.stringContaining(`elements/${tag}/index.js`));
  expect(code).toContain('customElements');
});

test.each([
  ['clue', 'clue', 'clue-board'],
  ['baker-street', 'bakerStreet', 'baker-street-case'],
  ['dead-end', 'deadEnd', 'dead-end-drive'],
  ['moriarty', 'moriarty', 'moriarty-web'],
])('importing %s bundles no other game', async (id, name, tag) => {
  expect(gamesIn(await bundle(`import 'deerstalker/elements/${tag}';`))).toEqual([id]);
  const rules = `import { ${name} } from 'deerstalker/core'; console.log(${name});`;
  expect(gamesIn(await bundle(rules))).toEqual([id]);
});

test.each([
  ['nodenext', apps.tarball],
  ['preserve', apps.git],
])('a consumer type-checks with module %s', async (module, folder) => {
  cpSync(join(import.meta.dirname, 'consumer.ts'), join(folder, 'consumer.ts'));
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module];
  expect(await run(folder, process.execPath, tsc, ...flags, 'consumer.ts')).toBe('');
});

test('the install from git holds the same files as the tarball', () => {
  const [packed, cloned] = Object.values(apps).map((folder) =>
    readdirSync(join(folder, 'node_modules', 'deerstalker'), { recursive: true }).sort(),
  );
  expect(cloned).toEqual(packed);
});

test('no framework is installed with it', () => {
  const folders = ['react', '@lit/react', 'vue'].map((name) => join(app, 'node_modules', name));
  expect(folders.filter(existsSync)).toEqual([]);
});

test('publint finds nothing to say', async () => {
  const { messages, pkg } = await publint({ pkgDir: installed, pack: false });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

test.each(Object.entries(apps))(
  'from the %s, a Vite app plays a game, in Spanish',
  async (_, folder) => {
    writeFileSync(
      join(folder, 'index.html'),
      `<!doctype html><html lang="es"><clue-board players="casual, expert" pace="instant"></clue-board>
    <script type="module">import 'deerstalker/elements/clue-board'; import 'deerstalker/languages/es';</script>`,
    );
    const config = {
      root: folder,
      configFile: false,
      logLevel: 'error',
      preview: { host: '127.0.0.1', port: 0 },
    };
    await build(config);
    const [server, browser] = await Promise.all([preview(config), launchBrowser()]);
    try {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      expect(await page.textContent('[data-action=play-again]', { timeout: 100_000 })).toContain(
        'Jugar otra vez',
      );
    } finally {
      await Promise.all([server.close(), browser.close()]);
    }
  },
);

test('the manifest has every element, with its attributes, events, parts and tokens', () => {
  const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const { modules } = JSON.parse(readFileSync(join(installed, customElements), 'utf8'));
  const elements = modules.flatMap(({ declarations }) => declarations);
  expect(elements.map(({ tagName }) => tagName)).toEqual(elementTags());
  for (const { tagName, attributes, events, cssParts, cssProperties } of elements) {
    const script = readFileSync(join(installed, 'dist', `${tagName}.js`), 'utf8');
    const names = (list) => list.map(({ name }) => name).sort();
    expect(names(cssProperties)).toEqual(
      [...new Set(script.match(/--deerstalker-[\w-]+/g))].sort(),
    );
    const listed = CATALOGUE.find(({ tag }) => tag === tagName).attributes;
    expect(names(attributes), tagName).toEqual(names(listed));
    expect(names(events), tagName).toContain('game-error');
    for (const name of [...names(events), ...names(cssParts)]) {
      const use = new RegExp(`(part=|emit\\()[^;<]*\\b${name}\\b|\\?"(button )?${name}":`);
      expect(use.test(script), `${name} of ${tagName}`).toBe(true);
    }
    // A script may hold another element's part that it never shows.
    const documented = names(elements.flatMap((element) => element.cssParts));
    const written = script.match(/(?<=\spart="?)[\w-]+/g);
    expect(
      written.filter((part) => !documented.includes(part)),
      tagName,
    ).toEqual([]);
  }
});
