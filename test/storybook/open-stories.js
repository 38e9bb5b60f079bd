// Opens every story and docs page of the built Storybook, and fails on any error.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { elementTags, root } from '../../scripts/workspace.js';

/* global document, requestAnimationFrame */

const outDir = join(root, 'build', 'storybook');
const entries = Object.values(JSON.parse(readFileSync(join(outDir, 'index.json'), 'utf8')).entries);
/** Stories with such a name are meant to show a message about bad input. */
const SHOWS_AN_ERROR = /bad|damaged|typo|no answer|several answers/i;

/** Runs in the page. Gives what went wrong, if anything did. */
async function inspect(tags) {
  const { body } = document;
  while (!body.matches('.sb-show-errordisplay') && !body.querySelector(tags.join())) {
    await new Promise(requestAnimationFrame);
  }
  const failure = document.querySelector('.sb-show-errordisplay #error-message')?.textContent;
  const element = document.querySelector(tags.join());
  await element?.updateComplete;
  const frame = element?.shadowRoot?.querySelector('[part=frame]');
  return {
    failure: failure ?? (frame?.textContent.trim() ? undefined : 'It shows nothing'),
    complaint: frame?.querySelector('[part=error]')?.textContent,
  };
}

ensureBrowser();
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
const frameAddress = `${server.resolvedUrls.local[0]}iframe.html?globals=a11y.manual:!true`;
const browser = await launchBrowser();
const page = await browser.newPage();
let errors = [];
page.on('pageerror', (error) => errors.push(error.message));
page.on(
  'console',
  (line) =>
    line.type() === 'error' &&
    !line.location().url.endsWith('favicon.ico') &&
    errors.push(line.text()),
);

let failed = 0;
const stories = entries.filter(({ type }) => type === 'story');
for (const { id, name, type } of [
  ...stories,
  ...entries.filter((entry) => !stories.includes(entry)),
]) {
  errors = [];
  if (type === 'story') {
    await page.goto(`${frameAddress}&id=${id}`);
    const { failure, complaint } = await page.evaluate(inspect, elementTags());
    if (failure) errors.push(failure);
    if (Boolean(complaint) !== SHOWS_AN_ERROR.test(name))
      errors.push(complaint ?? 'It shows no error');
  } else {
    // The stories' own frames were opened above.
    await page.route('**/iframe.html?*viewMode=story*', (route) => route.fulfill({ body: '' }));
    await page.goto(`${frameAddress}&id=${id}&viewMode=docs`);
    await page
      .getByText('--deerstalker-accent')
      .first()
      .waitFor()
      .catch(() => errors.push('It has no table of tokens'));
  }
  if (errors.length) console.error(`${id}: ${errors.join('; ')}`);
  failed += Number(errors.length > 0);
}

await browser.close();
await server.close();
console.log(`${entries.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || stories.length === 0 || stories.length === entries.length ? 1 : 0;
