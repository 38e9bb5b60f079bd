import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { CATALOGUE } from '../site/catalogue.js';
import { snippetsOf } from '../site/snippets.js';
import { launchBrowser } from '../scripts/browser.js';
import { elementTags, root } from '../scripts/workspace.js';
import { serveSite } from './site-server.js';

let browser, server, address;

beforeAll(async () => {
  browser = await launchBrowser();
  server = await serveSite();
  address = server.address;
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

async function open(path, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.goto(address + path);
  return page;
}

test('the catalogue lists every element, with every attribute', async () => {
  expect(CATALOGUE.map(({ tag }) => tag).sort()).toEqual(elementTags());
  const page = await open('builder.html');
  for (const { tag, attributes } of CATALOGUE) {
    const observed = await page.evaluate(
      (name) => customElements.get(name).observedAttributes,
      tag,
    );
    expect(attributes.map(({ name }) => name).sort(), tag).toEqual([...observed, 'lang'].sort());
  }
});

test.each(['', 'builder.html', '?lang=es'])(
  'the page "%s" fits a phone, and is axe clean',
  async (path) => {
    const page = await open(path, 320);
    await page.locator('[data-action=start], .box').first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ exclude: ['.exhibit > :last-child'] }),
    );
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  },
);

test('a reader plays the example post on a phone, and nothing in it moves as it loads', async () => {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const scripts = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/dist/*.js', async (route) => {
    scripts.push(route.request().url().split('/').at(-1));
    await held;
    await route.continue();
  });
  await page.goto(`${address}post.html`, { waitUntil: 'commit' });
  await page.locator('aside h2').waitFor();
  const size = () => page.evaluate(() => [document.body.scrollWidth, document.body.offsetHeight]);
  await page.waitForFunction(
    () => document.readyState !== 'loading' && document.styleSheets.length,
  );
  const before = await size();
  expect(before[0]).toBe(360);
  release();

  const answer = async (id, ...presses) => {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    for (const press of presses) await page.click(`#${id} ${press}`);
    await page.locator(`#${id}`).evaluate((element) => element.updateComplete);
    return (await page.textContent(`#${id} [part=comment]`)).replace(/\s+/g, ' ');
  };
  const cards = (...ids) => ids.map((id) => `[data-card=${id}]`);
  const [again, suggest] = ['[data-action=try-again]', '[data-action=send-suggest]'];
  expect(await answer('asking', ...cards('white', 'revolver'), suggest)).toMatch(
    /Not the best. That is the expert bot’s opinion. Name cards of your own/,
  );
  expect(await answer('asking', again, ...cards('peacock', 'wrench'), suggest)).toMatch(/Right!/);
  expect(await answer('corridor', '[data-action=go-hall]')).toMatch(/Right! That is the author’s/);
  const accuse = ['[data-action=accuse]', ...cards('white', 'knife', 'study')];
  expect(
    await answer('waiting', '[data-action=next-mark]', ...accuse, '[data-action=send-accuse]'),
  ).toMatch(/Right! Proven: it wins./);
  await page.locator('deduction-puzzle').scrollIntoViewIfNeeded();
  await page.locator('[part~=daily-card]').waitFor();
  expect(await page.locator('[part=error]').count()).toBe(0);
  expect([await size(), scripts.sort()]).toEqual([
    before,
    ['clue-replay.js', 'deduction-puzzle.js'],
  ]);
});

test('the play page takes attributes as parameters, as text, and no others', async () => {
  const query = new URLSearchParams({
    element: 'dead-end-drive',
    players: '<b>Zoë</b>, casual',
    lang: 'es',
    onclick: 'x',
  });
  const page = await open(`play.html?${query}`);
  await expect.poll(() => page.locator('.seats').textContent()).toContain('<b>Zoë</b>');
  expect(await page.locator('[data-action=rules]').textContent()).toContain('Reglas');
  expect(await page.getAttribute('dead-end-drive', 'onclick')).toBeNull();
});

test('the play page names an element that it does not have', async () => {
  const page = await open('play.html?element=script');
  expect(await page.textContent('main')).toContain('clue-board');
});

test.each([
  ['light', 'rgb(246, 238, 221)'],
  ['dark', 'rgb(29, 24, 19)'],
])('the play page’s margins match a %s game', async (theme, paper) => {
  const page = await open(`play.html?theme=${theme}`);
  for (const part of ['body', '[part=frame]']) {
    const colour = page.locator(part).evaluate((each) => getComputedStyle(each).backgroundColor);
    expect(await colour, part).toBe(paper);
  }
});

test.each(readdirSync(join(root, 'site')).filter((name) => name.endsWith('.html')))(
  '%s asks for nothing outside its folder, and every link in it leads somewhere',
  async (path) => {
    const page = await open(path);
    await page.locator('main :is(a, button):visible').first().waitFor();
    const wanted = await page.evaluate(() => [
      ...performance.getEntriesByType('resource').map(({ name }) => name),
      ...[...document.links].map(({ href }) => href),
    ]);
    expect(wanted.length).toBeGreaterThan(0);
    for (const url of wanted.filter((each) => !each.startsWith('blob:'))) {
      expect(url.slice(0, address.length)).toBe(address);
      expect((await page.request.get(url)).status(), url).toBe(200);
    }
  },
);

test('the builder offers the WordPress plugin and the Hugo shortcodes', async () => {
  const page = await open('builder.html');
  for (const [name, file] of [
    ['Download the WordPress plugin', 'deerstalker/deerstalker.php'],
    ['Download the Hugo shortcodes', 'layouts/shortcodes/clue-board.html'],
  ]) {
    const link = await page.getByRole('link', { name }).getAttribute('href');
    const zip = await (await page.request.get(address + link)).body();
    expect(Object.keys(unzipSync(zip))).toContain(file);
  }
});

test('each form from the builder is one block of well-formed XML, and plays the game chosen', async () => {
  const page = await open('builder.html');
  await page.check('[name=element][value=baker-street-case]');
  await page.fill('[name=players]', 'A "&" <B>, casual');
  await page.selectOption('[name=lang]', 'es');
  await expect
    .poll(() => page.locator('baker-street-case .seats').textContent())
    .toContain('A "&" <B>');
  expect(await page.locator('.qr').count()).toBe(1);

  const [script, frame, link] = await Promise.all(
    ['#script', '#frame', '#link'].map((box) => page.inputValue(box)),
  );
  expect(link.startsWith(`${address}play.html?`)).toBe(true);
  const sandboxed = frame.replace('<iframe', '<iframe sandbox="allow-scripts"');
  for (const snippet of [script, frame, sandboxed]) {
    expect(snippet).not.toMatch(/\n\s*\n/);
    const rootOf = (text) =>
      new DOMParser().parseFromString(text, 'text/xml').querySelector('parsererror, a').localName;
    expect(await page.evaluate(rootOf, snippet)).toBe('a');
    const host = await open('play.html?element=none');
    await host.setContent(`<!doctype html><meta charset="utf-8">${snippet}`);
    const game = snippet === script ? host : host.frameLocator('iframe');
    await game.locator('[data-action=rules]').click();
    expect(await game.locator('[role=dialog]').textContent()).toContain('El objetivo');
    expect(await game.locator('.seats').textContent()).toContain('A "&" <B>');
  }
});

test('the home page is short, with a way in for each visitor and a card for each element', async () => {
  const page = await open('');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1300);
  expect(await page.locator('.box .fan svg').count()).toBe(3 * CATALOGUE.length);
  const ways = await page.locator('.welcome a').evaluateAll((all) => all.map((a) => a.pathname));
  expect(ways.map((path) => path.split('/').at(-1))).toEqual([
    'play.html',
    'builder.html',
    'teach.html',
  ]);
  await page.getByRole('link', { name: 'Learn: 13 Dead End Drive' }).click();
  await expect.poll(() => page.locator('dead-end-drive .bar h2').textContent()).toMatch(/^Step 1/);
});

test.each(['en', 'es'])('the builder shows words, and no raw value (%s)', async (lang) => {
  const page = await open(`builder.html?lang=${lang}`);
  for (const { tag, attributes } of CATALOGUE) {
    await page.check(`[name=element][value=${tag}]`);
    for (const { name, values } of attributes.filter((each) => each.values)) {
      const shown = await page.locator(`.fields [name=${name}] option`).allTextContents();
      expect(shown.length, `${tag} ${name}`).toBeGreaterThanOrEqual(values.length);
      expect(shown.filter((text) => values.includes(text.trim()))).toEqual([]);
    }
  }
});

test.each([360, 645, 1366])(
  'at %i px a snippet moves nothing as its script loads, and its frame does not scroll',
  async (width) => {
    const host = await open('play.html?element=none', width);
    const below = () => host.locator('#below').evaluate((line) => line.offsetTop);
    for (const entry of CATALOGUE) {
      const { script, frame } = snippetsOf({ entry, settings: {} }, address, 'Play');
      const [, source] = /<script src="(.*?)"><\/script>/.exec(script);
      await host.setContent(
        `<!doctype html>${script.replace(/<script.*script>/, '')}<p id="below">`,
      );
      const before = await below();
      await host.addScriptTag({ url: source });
      await host.locator(`${entry.tag} .bar`).waitFor();
      expect(await below(), entry.tag).toBe(before);

      await host.setContent(`<!doctype html>${frame}`);
      const inside = host.frameLocator('iframe');
      await inside.locator('.bar').waitFor();
      const overflow = inside.locator('html').evaluate((page) => page.scrollHeight - innerHeight);
      expect(await overflow, entry.tag).toBe(0);
    }
  },
);
