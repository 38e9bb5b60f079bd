import { describe, expect, test } from 'vitest';
import { samples, sizeOf, textOf, use, visit } from './host.js';
import { codeOf, play, playable } from './play.js';

/** What the page's policy has refused since it loaded. */
function violationsSoFar() {
  const observer = new ReportingObserver(() => {}, { types: ['csp-violation'], buffered: true });
  observer.observe();
  return observer.takeRecords().map(({ body }) => body.effectiveDirective);
}

describe.each(samples)('loading <$tag>', (sample) => {
  const { tag, script, markup, isGame } = sample;
  const instant = isGame ? { pace: 'instant' } : {};

  test('twice, beside another of our scripts and an AMD loader', async () => {
    const amd =
      '<script>window.define = Object.assign(() => { throw Error("AMD") }, { amd: {} }); window.module = { exports: {} }</script>';
    const page = await visit(
      `${amd}${markup()}${script}${script}<script src="/dist/deerstalker.js"></script><moriarty-web id="other"></moriarty-web>`,
    );
    await use(page, sample);
    await page.locator('#other [data-action=start]').click();
  });

  test('under a strict policy it is styled and playable, asks for nothing and sets no cookie', async () => {
    const plain = await use(await visit(script + markup(instant)), sample);
    const headers = { 'content-security-policy': "default-src 'none'; script-src 'self'" };
    const page = await visit(script + markup({ ...instant, save: 'strict' }), { headers });
    const element = await use(page, sample);
    expect(await sizeOf(element)).toEqual(await sizeOf(plain));
    expect(await plain.evaluate(() => localStorage.length)).toBe(0);
    if (isGame) {
      await element.evaluate((game) => game.setAttribute('save', ''));
      await element.evaluate((game) => game.setAttribute('players', 'casual, casual, casual'));
      await element.locator('[part=ending]').waitFor({ timeout: 100_000 });
    }
    expect(await page.evaluate(violationsSoFar)).toEqual([]);
    expect(page.requested()).toEqual(['/', `/dist/${tag}.js`]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test('in a short, sandboxed frame all is in reach, and its height is posted', async () => {
    const listener =
      '<script>addEventListener("message", ({ data }) => (window.posted = data))</script>';
    const pages = {
      '/framed': `<!doctype html><body style="margin:0">${script}${markup({ ...playable(sample), save: 'framed' })}`,
    };
    const page = await visit(
      `${listener}<iframe sandbox="allow-scripts" src="/framed" width="380" height="260"></iframe>`,
      { pages },
    );
    const frame = page.frameLocator('iframe');
    if (isGame) await frame.locator('[part=notice] [data-action=dismiss]').click();
    const element = await play(frame, sample);
    const [, height] = await sizeOf(element);
    expect(height).toBeGreaterThan(260);
    await expect
      .poll(() => page.evaluate('window.posted?.height'))
      .toBeGreaterThanOrEqual(height - 1);
    expect(await page.evaluate('window.posted.type')).toBe('deerstalker-height');
  });

  test('it follows an ancestor’s language, though that loads later', async () => {
    const page = await visit(
      `${script}<div lang="es-MX">${markup(instant)}</div><div lang="fi">${markup(instant)}</div>`,
    );
    const [spanish, finnish] = [await use(page, sample), await use(page, sample, 1)];
    await page.addScriptTag({ url: '/dist/languages/es.js' });
    const label = (element) => element.locator(`[data-action=${sample.dialog}]`).innerText();
    await expect.poll(() => label(spanish)).toMatch(/Reglas|Enviar|Enlace/);
    expect(await label(finnish)).toMatch(/Rules|Share|Link/);
    await use(page, sample);
  });

  test('curled quotes and dashes, breaks and no-break spaces read the same', async () => {
    const attributes = Object.entries({ ...sample.attributes, ...instant }).map(
      ([name, value]) => ` ${name}=”${value.replace('-', '–').replace(' ', '&nbsp;')}”`,
    );
    const lines = sample.text
      .split('\n')
      .map((line) => `<p>${line.replace(' - ', ' – ').replace(' ', '&nbsp;')}<br></p>`);
    const page = await visit(
      `${script}${markup(instant)}<${tag}${attributes.join('')}>${lines.join('')}</${tag}>`,
    );
    const [clean, curled] = [await use(page, sample), await use(page, sample, 1)];
    await expect.poll(async () => (await textOf(curled)) === (await textOf(clean))).toBe(true);
    expect(await curled.locator('[part=error]').count()).toBe(0);
  });

  if (isGame) {
    test('a game code reads the same with its dashes curled and its line broken', async () => {
      const { code, step } = codeOf(sample);
      const broken = `${code.slice(0, 9)}<br>&nbsp;${code.slice(9)}`.replaceAll('-', '–');
      const listener =
        '<script>addEventListener("game-start", ({ detail }) => (window.step = detail.view.step))</script>';
      const page = await visit(`${listener}${script}<${tag} code="${broken}"></${tag}>`);
      await page.locator('[part=bar]').waitFor();
      expect(await page.evaluate('window.step')).toBe(step);
    });
  }

  test('with no script, the link inside it shows; with one, it does not', async () => {
    const page = await visit(markup());
    expect(await page.getByRole('link').isVisible()).toBe(true);
    await page.addScriptTag({ url: `/dist/${tag}.js` });
    await use(page, sample);
    expect(await page.locator('a[href="/play"]').isVisible()).toBe(false);
  });
});
