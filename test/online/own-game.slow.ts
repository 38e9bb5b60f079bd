import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { ServerProcess } from '../../scripts/server-process.js';
import { root, serverPackage } from '../../scripts/workspace.js';
import { joinAs, press, violationsIn } from './devices.js';

const app = mkdtempSync(join(tmpdir(), 'deerstalker-example-'));
const command = join(app, 'node_modules', '.bin', 'deerstalker-server');
const run = async (program, ...args) =>
  promisify(execFile)(program, args, { cwd: app }).then(
    ({ stdout }) => stdout.trim(),
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
let browser, site, server;

beforeAll(async () => {
  cpSync(join(root, 'examples', 'lantern-lane'), app, { recursive: true });
  const tarballs = await Promise.all(
    [root, serverPackage].map((source) =>
      run('npm', 'pack', source, '--silent', '--ignore-scripts'),
    ),
  );
  await run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...tarballs);
  await run('npx', 'tsc');
  server = await new ServerProcess({}, [command, '--game', join(app, 'lib', 'rules.js')]).start();
  const page = readFileSync(join(app, 'index.html'), 'utf8');
  const served = page.replace(/server="[^"]+"/, `server="${server.url}" pace="instant"`);
  writeFileSync(join(app, 'index.html'), served);
  await run('npx', 'vite', 'build');
  site = await preview({ root: app, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchBrowser();
});

afterAll(async () => {
  await Promise.all([browser?.close(), site?.close(), server?.remove()]);
  rmSync(app, { recursive: true });
});

async function device(address = site.resolvedUrls.local[0]) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  onTestFinished(() => page.close());
  await page.goto(address);
  return page;
}

/** Presses the first open house, and after the spy is hidden knocks, until the game is over. */
async function playToTheEnd(page) {
  const [house, knock, end] = [
    '[data-house][aria-disabled=false]',
    '[data-action=knock]',
    '[data-action=review]',
  ];
  for (;;) {
    await page.locator(`${house}, ${end}`).first().waitFor();
    if (await page.locator(end).count()) return page.textContent('.prompt');
    const before = await page.locator('.log p:not(.muted)').count();
    if (await page.locator(knock).count()) await page.locator(knock).dispatchEvent('click');
    await page.locator(house).first().dispatchEvent('click');
    await page.locator('.log p:not(.muted)').nth(before).waitFor({ state: 'attached' });
  }
}

test('the example is under 400 lines, and passes the suite under node:test', async () => {
  const sources = readdirSync(join(app, 'src')).map((name) => readFileSync(join(app, 'src', name)));
  expect(sources.join('').split('\n').length).toBeLessThan(400);
  const report = await run('node', '--test', '--test-reporter=tap', 'lib/rules.test.js');
  expect(report).toMatch(/^ok \d+ - .*what a viewer cannot know/m);
  expect(report).toMatch(/^# fail 0$/m);
});

test('it is played against its bots, resumed after a reload, and reviewed from a shared link', async () => {
  const page = await device();
  await press(page, 'start');
  await page.click('[data-house="15"]');
  await page.locator('[data-action=knock]').waitFor();
  expect(await violationsIn(page)).toEqual([]);
  await page.reload();
  await page.locator('[data-house="15"] g').waitFor();
  expect(await playToTheEnd(page)).toContain('won');
  await press(page, 'share');
  const reader = await device(await page.inputValue('.sheet textarea'));
  await reader.fill('[type=range]', '2');
  expect(await reader.locator('[data-house] g').count()).toBe(2);
});

test('two people and a bot play it online, and neither sees the other’s spy', async () => {
  const host = await device();
  await press(host, 'online');
  await host.fill('input[name=name]', 'Ada');
  await host.click('summary');
  await press(host, 'add-seat');
  await host.getByLabel('Who plays seat 2').selectOption('person');
  await host.getByLabel('Who plays seat 3').selectOption('expert');
  await press(host, 'host');
  const guest = await device(
    await host.getByLabel('Link to the table', { exact: true }).inputValue(),
  );
  await joinAs(guest, 'Ben');
  await press(host, 'start');
  await Promise.all([host.click('[data-house="14"]'), guest.click('[data-house="13"]')]);
  await guest.locator('.table[data-phase=searching]').waitFor();
  const spies = (page) =>
    page
      .locator('[data-house]:has(g)')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.house));
  expect([await spies(host), await spies(guest)]).toEqual([['14'], ['13']]);
  for (const ending of await Promise.all([host, guest].map(playToTheEnd)))
    expect(ending).toContain('won');
});

test.each([
  ['missing.js', 'cannot be loaded'],
  ['node_modules/xstate/dist/xstate.cjs.mjs', 'exports nothing that defineGame gave'],
  ['node_modules/deerstalker/lib/core/index.js', 'and so has Deerstalker'],
])('the server says what is wrong with the module %s', async (module, message) => {
  const refused = new ServerProcess({}, [command, '--game', join(app, module)]);
  onTestFinished(() => refused.remove());
  await expect(refused.start()).rejects.toThrow(message);
});
