// The recipes of docs/frameworks.md, in one app that installs the tarball.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { root } from '../../scripts/workspace.js';
import { codeBlocksOf } from './doc-code.js';
import { run } from './run.js';

const LIBRARIES = `react@19 react-dom@19 @types/react@19 @types/react-dom@19 @lit/react@1 vue@3.5
  vue-tsc@3 @vitejs/plugin-vue@6 astro@5 @astrojs/check@0.9 typescript@5.9`.split(/\s+/);

const app = mkdtempSync(join(tmpdir(), 'deerstalker-recipes-'));
const recipes = [...codeBlocksOf('frameworks.md'), ...codeBlocksOf('bots.md')];
const fromDocs = (...files) =>
  Object.fromEntries(files.map((name) => [name, recipes.find(({ file }) => file === name).code]));
const wrongly = (name) => readFileSync(join(import.meta.dirname, 'wrong-uses', name), 'utf8');
const indexOf = (script) =>
  `<!doctype html><meta charset="utf-8"><div id="app"></div><script type="module">${script}</script>`;
const tsconfigOf = (options) =>
  JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      types: [],
      skipLibCheck: true,
      ...options,
    },
    include: ['src', '*.ts'],
  });

const PROJECTS = {
  react: {
    ...fromDocs('src/Game.tsx', 'src/Tag.tsx', 'sleuth.ts'),
    'src/wrong.tsx': wrongly('react.tsx'),
    'tsconfig.json': tsconfigOf({ jsx: 'react-jsx' }),
    'index.html': indexOf(`
      import { createElement as h, StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Game } from './src/Game.tsx';
      import { Tag } from './src/Tag.tsx';
      createRoot(app).render(h(StrictMode, null, h(Game), h(Tag)));`),
  },
  vue: {
    ...fromDocs('src/Game.vue', 'vite.config.js'),
    'src/Wrong.vue': wrongly('Wrong.vue'),
    'src/wrong.tsx': wrongly('vue.tsx'),
    'tsconfig.json': tsconfigOf({ jsx: 'preserve', jsxImportSource: 'vue' }),
    'index.html': indexOf(`
      import { createApp } from 'vue';
      import Game from './src/Game.vue';
      createApp(Game).mount('#app');`),
  },
  astro: {
    ...fromDocs('src/pages/index.astro'),
    'tsconfig.json': JSON.stringify({ extends: 'astro/tsconfigs/strict', include: ['src'] }),
  },
};

let browser;

const tool = (project, path, ...args) =>
  run(join(app, project), process.execPath, join(app, 'node_modules', path), ...args);

beforeAll(async () => {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  for (const [project, files] of Object.entries({ '.': {}, ...PROJECTS })) {
    const manifest = { 'package.json': '{ "private": true, "type": "module" }' };
    for (const [name, text] of Object.entries({ ...manifest, ...files })) {
      mkdirSync(dirname(join(app, project, name)), { recursive: true });
      writeFileSync(join(app, project, name), text);
    }
  }
  const tarball = await run(
    root,
    'npm',
    'pack',
    '--silent',
    '--ignore-scripts',
    '--pack-destination',
    app,
  );
  const flags = ['--no-audit', '--no-fund', '--prefer-offline', '--ignore-scripts'];
  await run(app, 'npm', 'install', ...flags, join(app, tarball), ...LIBRARIES);
  browser = await launchBrowser();
}, 600_000);

afterAll(async () => {
  await browser?.close();
  rmSync(app, { recursive: true, force: true });
});

/** Serves what a project has built, for the length of `use`. */
async function visit(project, use) {
  const address = { host: '127.0.0.1', port: 0 };
  const server = await preview({ root: join(app, project), configFile: false, preview: address });
  const page = await browser.newPage({ viewport: { width: 360, height: 900 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  try {
    await use(page, server.resolvedUrls.local[0]);
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([page.close(), server.close()]);
  }
}

async function expectPlayed(page) {
  await page.locator('output', { hasText: /^Won in \d+ moves\.$/ }).waitFor({ timeout: 100_000 });
  expect(await page.isVisible('[slot=title]')).toBe(true);
}

const viteBuild = (project, options) =>
  build({ root: join(app, project), logLevel: 'error', ...options });

describe.concurrent('the recipe', () => {
  test('for React, and the guide’s bot, type-check', async () => {
    expect(await tool('react', 'typescript/bin/tsc')).toBe('');
  });

  test('for Vue type-checks', async () => {
    expect(await tool('vue', 'vue-tsc/bin/vue-tsc.js')).toBe('');
  });

  test('for React plays, and bundles no other game', async () => {
    await viteBuild('react');
    const assets = join(app, 'react', 'dist', 'assets');
    const code = readdirSync(assets)
      .map((name) => readFileSync(join(assets, name), 'utf8'))
      .join();
    expect(['candlestick', 'chandelier', 'lestrade'].filter((word) => code.includes(word))).toEqual(
      ['candlestick'],
    );
    await visit('react', async (page, url) => {
      await page.goto(url);
      await expectPlayed(page);
      await page.waitForFunction(() => document.title === 'solved', null, { timeout: 100_000 });
    });
  });

  test('for Vue plays', async () => {
    await viteBuild('vue');
    await visit('vue', async (page, url) => {
      await page.goto(url);
      await expectPlayed(page);
    });
  });

  test('for Astro type-checks, and plays with no shift of the page that the server wrote', async () => {
    expect(await tool('astro', 'astro/astro.js', 'check')).toContain('0 errors');
    await tool('astro', 'astro/astro.js', 'build');
    await visit('astro', async (page, url) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/*.js', (route) => released.then(() => route.continue()));
      await page.goto(url, { waitUntil: 'commit' });
      await page.waitForSelector('clue-board:not(:defined)');
      await page.waitForSelector('output');
      await page.evaluate(() => {
        const top = () => document.querySelector('output').getBoundingClientRect().top;
        window.tops = new Set([top()]);
        const watch = () => tops.add(top()) && requestAnimationFrame(watch);
        watch();
      });
      release();
      await expectPlayed(page);
      expect(await page.evaluate(() => [...tops])).toHaveLength(1);
    });
  });
});
