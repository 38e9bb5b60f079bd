import { join } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { root } from '../../scripts/workspace.js';

let browser, server, address;

beforeAll(async () => {
  browser = await launchBrowser();
  // Serving the folder above shows that the site works from a folder of a host.
  server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: join(root, 'build') },
    preview: { host: '127.0.0.1', port: 0 },
  });
  address = `${server.resolvedUrls.local[0]}site/`;
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

async function openSite(width) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.goto(address);
  await page.locator('clue-board:defined').waitFor({ timeout: 10_000 });
  return page;
}

test('the two lines point at wherever the site is served', async () => {
  const page = await openSite(1280);
  expect(await page.textContent('#snippet')).toContain(`src="${address}dist/clue-board.js"`);
});

test.each([
  [320, { x: 0, width: 320 }],
  [1300, { x: 100, width: 1100 }],
])('at %i px the board fills its place, with no sideways scroll', async (width, box) => {
  const page = await openSite(width);
  expect(await page.locator('clue-board').boundingBox()).toMatchObject(box);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});
