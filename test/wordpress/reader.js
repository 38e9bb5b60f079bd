/* global window, document */
// What a reader does on a published page. The Hugo test shares it.
import assert from 'node:assert/strict';

/** A browser tab that reaches nothing but `origin`, and notes errors and the scripts of ours. */
export async function openTab(browser, origin) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 1300 } });
  page.setDefaultTimeout(30_000);
  await page.route(
    (url) => url.origin !== new URL(origin).origin,
    (route) => route.abort(),
  );
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['game-move', 'game-over', 'game-error']) {
      document.addEventListener(type, ({ target, detail: { seat, message } }) =>
        window.heard.push({ type, tag: target.localName, seat, message }),
      );
    }
  });
  return page;
}

/** The scripts of ours that the page fetched. */
export async function scriptsLoaded(page) {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const ours = fetched.map((path) => /\/deerstalker\/(?:dist\/)?(.+)/.exec(path)?.[1]);
  return [...new Set(ours.filter(Boolean))].sort();
}

export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);

/** An element's attributes, less the `style` that every one must have to keep its room. */
export async function attributesOf(element) {
  const { style, ...settings } = await element.evaluate(({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
  assert.match(style, /^display:block;min-height:var\(--deerstalker-height,[^;]+$/);
  return settings;
}

/** Rolls the dice in a game of Clue, and waits for that move to be made. */
export async function roll(page) {
  const button = page.locator('clue-board [data-action="roll"]');
  await button.waitFor();
  const moves = () => window.heard.filter(({ tag }) => tag === 'clue-board').length;
  const before = await page.evaluate(moves);
  await button.click();
  await page.waitForFunction(
    (count) => window.heard.filter(({ tag }) => tag === 'clue-board')[count]?.type === 'game-move',
    before,
  );
}
