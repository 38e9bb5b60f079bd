import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { distFolder, elementTags, root } from '../../scripts/workspace.js';

let browser, server;

beforeAll(async () => {
  browser = await launchBrowser();
  server = await servePages({ '/': '<!doctype html><title>Host</title>' });
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

test('every library that the package depends on is credited, with its licence', () => {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const notice = ['deerstalker.js', 'online.js']
    .map((script) => readFileSync(join(distFolder, script), 'utf8').split('\n')[0])
    .join('\n');
  const texts = readFileSync(join(distFolder, 'LICENSES.txt'), 'utf8');
  for (const name of Object.keys(dependencies)) {
    expect(notice).toContain(` ${name} (`);
    expect(texts).toMatch(new RegExp(`^${name}\n\n.*(License|Copyright)`, 'm'));
  }
});

describe.each([
  ...elementTags().map((tag) => [`${tag}.js`, [tag]]),
  ['deerstalker.js', elementTags()],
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
