import { describe, expect, test } from 'vitest';
import { entryOf } from './embeds.js';
import { samples, sizeOf, textOf, use, visit } from './host.js';
import { advance, playable } from './play.js';

/** As Chrome's translator does: each text node gives way to a <font>, and again whenever one comes. */
function translate(element) {
  const swap = () => {
    const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, textarea, option')) continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  };
  new MutationObserver(swap).observe(element.shadowRoot, { childList: true, subtree: true });
  swap();
}

const shown = (element) => element.locator('[part=prompt], [part=log], .entry').allInnerTexts();

describe.each(samples)('<$tag> in a page that changes', (sample) => {
  const { tag, script, markup } = sample;
  const element = markup(playable(sample));
  const saves = entryOf(sample).attributes.some(({ name }) => name === 'save');

  test('it goes on changing under a page translator', async () => {
    const [plain, translated] = [await visit(script + element), await visit(script + element)];
    await (await use(translated, sample)).evaluate(translate);
    const expected = await textOf(await advance(plain, sample));
    const changed = await advance(translated, sample);
    await expect.poll(() => textOf(changed)).toBe(expected);
    expect(await changed.locator('font').count()).toBeGreaterThan(5);
  });

  test('its theme follows the page, or the system if asked', async () => {
    const page = await visit(script + element + markup({ theme: 'system' }), {
      colorScheme: 'dark',
    });
    const areDark = () =>
      page
        .locator('[part=frame]')
        .evaluateAll((frames) =>
          frames.map((frame) => +/\d+/.exec(getComputedStyle(frame).backgroundColor)[0] < 128),
        );
    await expect.poll(areDark).toEqual([false, true]);
    await page.addStyleTag({ content: '.night { background: #111; color: #eee }' });
    await page.evaluate(() => document.body.classList.add('night'));
    await page.emulateMedia({ colorScheme: 'light' });
    await expect.poll(areDark).toEqual([true, false]);
  });

  test('moved into another document, it keeps its styles and its place', async () => {
    const frame = '<iframe style="width:400px;height:900px;border:0;margin:-8px"></iframe>';
    const page = await visit(script + element + frame);
    const before = await advance(page, sample);
    const [size, text] = [await sizeOf(before), await textOf(before)];
    await before.evaluate((moved) => frames[0].document.body.append(moved));
    const after = await use(page.frameLocator('iframe'), sample);
    expect([await sizeOf(after), await textOf(after)]).toEqual([size, text]);
  });

  test('where a press gives no focus, as in Safari, Escape still closes a dialog', async () => {
    const safari =
      '<script>addEventListener("mousedown", (e) => e.preventDefault(), true)</script>';
    const page = await visit(safari + script + element);
    await page.locator(`[data-action=${sample.dialog}]`).click();
    await page.locator('[role=dialog]:focus-within').waitFor({ timeout: 10_000 });
    await page.keyboard.press('Escape');
    await page.locator('[role=dialog]').waitFor({ state: 'detached' });
  });

  if (!saves) return;

  test('with no `save`, it goes on after a reload, and in a restored copy of the page', async () => {
    const other = `<!doctype html><meta charset="utf-8">${script}${element}`;
    const page = await visit(script + element, { pages: { '/other': other } });
    const found = page.locator(tag);
    const position = async () => {
      const curtain = (await use(page, sample)).locator('[data-action=lift-curtain]');
      if (await curtain.count()) await curtain.press('Enter');
      return tag === 'deduction-puzzle' ? textOf(found) : shown(found);
    };
    const opening = await position();
    await advance(page, sample);
    const reached = await position();
    expect(reached).not.toEqual(opening);
    await page.reload();
    expect(await position()).toEqual(reached);
    await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
    expect(await position()).toEqual(reached);
    await page.goto(`${page.url()}other`);
    expect(await position()).toEqual(opening);
    await page.goBack();
    expect(await position()).toEqual(reached);
  });
});
