import { afterAll, beforeAll, expect, test } from 'vitest';
import { targetsOf } from '../../bench/targets.js';
import { formatCode, games, replayMatch } from '../../packages/core/src/index.js';
import { launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { coveringPaths } from '../model/paths.js';

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

// A script holds minified rules and XState's production build, so every branch is taken in it too.
test.each(games)('the built script of $id takes every path as the core does', async (game) => {
  const { tag } = targetsOf(game);
  const records = coveringPaths(game).map(({ setup, moves }) => ({
    format: 1,
    game: game.id,
    setup,
    moves,
  }));
  const server = await servePages({
    '/': `<!doctype html><script src="/dist/${tag}.js"></script>`,
  });
  const page = await browser.newPage();
  await page.goto(server.url);
  const open = ([name, code]) =>
    new Promise((resolve, reject) => {
      const element = Object.assign(document.createElement(name), { code });
      addEventListener('unhandledrejection', ({ reason }) => reject(reason));
      element.addEventListener('game-start', ({ detail }) => resolve(detail.view));
      document.body.replaceChildren(element);
    });
  for (const record of records) {
    expect(await page.evaluate(open, [tag, formatCode(record)])).toEqual(
      replayMatch(record).view('spectator'),
    );
  }
  server.close();
});
