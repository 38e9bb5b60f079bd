import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { distFolder, elementTags, replayEntries, root } from '../../scripts/workspace.js';
import comments from '../golden/comments-1.json';

const GAME_TAGS = ['clue-board', 'baker-street-case', 'dead-end-drive', 'moriarty-web'];

let browser, server;

beforeAll(async () => {
  browser = await launchBrowser();
  server = await servePages({ '/': '<!doctype html><title>Host</title>' });
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

// Only `deerstalker/testing` imports it.
const FOR_TESTS = '@xstate/test';

test('no script holds the model-based tester', () => {
  expect(readFileSync(join(distFolder, 'LICENSES.txt'), 'utf8')).not.toContain(FOR_TESTS);
  const tester = readFileSync(createRequire(import.meta.url).resolve(FOR_TESTS), 'utf8');
  const message = 'Invocations on test machines are not supported';
  expect(tester).toContain(message);
  for (const script of readdirSync(distFolder, { recursive: true })) {
    if (script.endsWith('.js'))
      expect(readFileSync(join(distFolder, script), 'utf8'), script).not.toContain(message);
  }
});

test('every other library that the package depends on is credited, with its licence', () => {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const notice = ['deerstalker.js', 'online.js']
    .map((script) => readFileSync(join(distFolder, script), 'utf8').split('\n')[0])
    .join('\n');
  const texts = readFileSync(join(distFolder, 'LICENSES.txt'), 'utf8');
  for (const name of Object.keys(dependencies).filter((each) => each !== FOR_TESTS)) {
    expect(notice).toContain(` ${name} (`);
    expect(texts).toMatch(new RegExp(`^${name}\n\n.*(License|Copyright)`, 'm'));
  }
});

test('a replay names the script that its game needs, and opens once that has come', async () => {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.addScriptTag({ url: '/dist/clue-replay.js' });
  await page.evaluate((code) => {
    document.body.innerHTML = `<game-replay code="${code}" step="20">Move 20: Here.\nLight: coach</game-replay>
      <game-replay code="${code}" step="200"></game-replay>`;
  }, comments.codes['dead-end']);
  const error = page.locator('[part=error]').last();
  expect(await error.textContent()).toContain('must load dist/dead-end-replay.js');
  await page.addScriptTag({ url: '/dist/dead-end-replay.js' });
  await page.locator('[data-lit=coach] .light').waitFor();
  expect(await error.textContent()).toContain('takes a move from 0 to 99');
  await page.click('[data-action=play-on]');
  await page.click('[data-heir=coach]');
  expect(await page.locator('[data-place]').count()).toBeGreaterThan(0);
});

test.each([
  ['online.js', 'clue-board.js', 'deerstalker.js'],
  ['clue-board.js', 'dead-end-drive.js', 'online.js'],
])('a plain script seats a bot after %s, %s and %s', async (...scripts) => {
  const page = await browser.newPage();
  await page.goto(server.url);
  for (const script of scripts) await page.addScriptTag({ url: `/dist/${script}` });
  const [names, step] = await page.evaluate(async () => {
    document.body.innerHTML = '<clue-board players="mine, Ada"></clue-board>';
    await document.body.firstChild.updateComplete;
    const asked = new Promise((resolve) =>
      Deerstalker.registerBot('clue', 'mine', () => ({ choose: (view) => resolve(view.step) })),
    );
    return [Object.keys(Deerstalker).sort(), await asked];
  });
  expect([names, step]).toEqual([['TableError', 'createTable', 'joinTable', 'registerBot'], 0]);
  await page.close();
});

describe.each([
  ...elementTags().map((tag) => [
    `${tag}.js`,
    [tag],
    GAME_TAGS.includes(tag) ? ['Deerstalker'] : [],
  ]),
  ...Object.keys(replayEntries).map((name) => [`${name}.js`, ['game-replay']]),
  ['deerstalker.js', elementTags(), ['Deerstalker']],
  ['online.js', [], ['Deerstalker']],
])('dist/%s', (script, tags, added = []) => {
  test('is ASCII, so a page with no charset reads it right', () => {
    expect(readFileSync(join(distFolder, script)).findIndex((byte) => byte > 127)).toBe(-1);
  });

  test('defines its elements, with no warning and no stray name on window', async () => {
    const page = await browser.newPage();
    const complaints = [];
    await page.goto(server.url);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'warning' && complaints.push(message.text()),
    );
    const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
    const before = await globals();

    await page.addScriptTag({ url: `/dist/${script}` });
    const rendered = await page.evaluate(async (names) => {
      const elements = names.map((name) => document.body.appendChild(document.createElement(name)));
      await Promise.all(elements.map((element) => element.updateComplete));
      return elements
        .filter((each) => each.shadowRoot?.children.length)
        .map((each) => each.localName);
    }, tags);

    expect(rendered).toEqual(tags);
    expect((await globals()).filter((name) => !before.includes(name))).toEqual(added);
    expect(complaints).toEqual([]);
  });
});
