import { describe, expect, test } from 'vitest';
import { entryOf } from './embeds.js';
import { samples, sizeOf, textOf, use, visit } from './host.js';
import { play, playable } from './play.js';

const LOUD_THEME = `<style>
  html { font-size: 62.5% }
  body { font: italic small-caps 40px/3 cursive; color: lime; letter-spacing: 9px; text-transform: uppercase;
    text-align: right; white-space: pre; direction: rtl; word-break: break-all; text-indent: 3em; cursor: wait }
  body * { box-sizing: content-box } button, svg, p, h2, table { display: none !important }
</style>`;

const FULL_STORAGE =
  '<script>for (let size = 4e6, n = 0; size; ) try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }</script>';

describe.each(samples)('<$tag> in a page', (sample) => {
  const { tag, script, markup, isGame } = sample;
  const saves = entryOf(sample).attributes.some(({ name }) => name === 'save');
  const instant = isGame ? { pace: 'instant' } : {};

  test('a theme’s inherited styles and root font size change nothing', async () => {
    const plain = await use(await visit(script + markup(instant)), sample);
    const themed = await use(await visit(LOUD_THEME + script + markup(instant)), sample);
    expect(await sizeOf(themed)).toEqual(await sizeOf(plain));
    await expect.poll(async () => (await textOf(themed)) === (await textOf(plain))).toBe(true);
  });

  test('it keeps a playable width in a builder’s flex, grid and shrink-to-fit boxes', async () => {
    const boxes = [
      'display:flex',
      'display:grid;place-items:center',
      'float:left',
      'display:inline-block',
    ];
    const page = await visit(
      script + boxes.map((box) => `<div style="${box}">${markup()}</div>`).join(''),
    );
    for (const nth of boxes.keys()) {
      const element = page.locator(tag).nth(nth);
      await element.scrollIntoViewIfNeeded();
      await element.locator('[part=bar]').waitFor();
      expect((await sizeOf(element))[0], boxes[nth]).toBeGreaterThanOrEqual(280);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(400);
  });

  test('several share no state, ids or saves', async () => {
    const page = await visit(script + markup({ save: 'one' }) + markup({ save: 'two' }));
    await use(page, sample, 1);
    await page.locator(`${tag} [data-action=${sample.dialog}]`).first().click();
    expect(await page.locator('[role=dialog]').count()).toBe(1);
    expect(await page.evaluate(() => document.querySelectorAll('[id]').length)).toBe(0);
    const keys = await page.evaluate(() =>
      Object.keys(localStorage)
        .map((key) => key.split('/').at(-1))
        .sort(),
    );
    expect(keys).toEqual(saves ? ['one', 'two'] : []);
  });

  test('presses land after it is hidden, moved, shifted and scaled, and submit no form', async () => {
    const page = await visit(
      `${script}<div hidden>${markup(playable(sample))}</div><form action="/sent" onsubmit="throw Error('submitted')"></form>`,
    );
    await page.locator(`${tag} [part=bar]`).waitFor({ state: 'attached' });
    await page.evaluate((name) => {
      const form = document.querySelector('form');
      form.append(document.querySelector(name));
      form.style.cssText = 'margin: 130px 0 0 20px; transform: scale(0.8)';
    }, tag);
    await play(page, sample);
  });

  test('it takes no focus or keys until the reader is inside, and keeps what is typed there', async () => {
    const hotkeys =
      '<input id="search" autofocus><script>window.keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>';
    const page = await visit(hotkeys + script + markup(instant));
    await page.locator(`${tag} [data-action=${sample.dialog}]`).waitFor();
    await page.keyboard.type('s');
    expect(await page.inputValue('#search')).toBe('s');
    await page.locator(`${tag} [data-action=${sample.dialog}]`).click();
    await page.keyboard.press('Escape');
    await page.locator('[role=dialog]').waitFor({ state: 'detached' });
    expect(await page.evaluate('keys')).toEqual(['s']);
  });

  test('a finger over the board scrolls the page', async () => {
    const page = await visit(`${script}${markup()}<div style="height:2000px"></div>`, {
      hasTouch: true,
      isMobile: true,
    });
    await page.locator(`${tag} [part=bar]`).waitFor();
    const touch = await page.context().newCDPSession(page);
    // The notebook's own list scrolls first, and the page once that is at its end.
    if (tag === 'clue-notebook')
      await page.locator('.setup, .spread').evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 200, y: 380 }],
    });
    for (let y = 360; y > 120; y -= 20)
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x: 200, y }],
      });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(100);
  });

  if (!saves) return;

  test('with storage wiped between visits, it starts afresh', async () => {
    const page = await visit(script + markup({ ...playable(sample), save: 'wiped' }));
    await page.waitForFunction(() => localStorage.length);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await play(page, sample);
    expect(await page.evaluate(() => localStorage.length)).toBe(1);
  });

  if (!isGame) {
    test('with storage full, it works on, and the reader is told once', async () => {
      const page = await visit(FULL_STORAGE + script + markup({ save: 'full' }));
      const element = await use(page, sample);
      expect(await element.getByText(/cannot save/).count()).toBe(1);
    });
    return;
  }

  test('with storage full, play goes on, and the reader is told once and offered a code', async () => {
    const page = await visit(
      FULL_STORAGE +
        script +
        markup({ players: 'casual, casual, casual', save: 'full', pace: 'quick' }),
    );
    await page.locator('[part=notice] [data-action=code]').click();
    expect(await page.inputValue('textarea')).toMatch(/^DS/);
    await page.locator('[role=dialog] [data-action=close]').click();
    await page
      .locator(tag)
      .evaluate(
        (game) => new Promise((moved) => game.addEventListener('game-move', () => moved(0))),
      );
    expect(await page.locator('[part=notice]').count()).toBe(0);
  });
});
