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

/** Runs in the page. Turns to a story as the sidebar does, and gives what went wrong, if anything did. */
async function inspect([storyId, tags]) {
  const channel = globalThis.__STORYBOOK_ADDONS_CHANNEL__;
  const before = new Set(document.querySelectorAll(tags.join()));
  const failure = await new Promise((resolve) => {
    channel.on('storyFinished', (story) => story.storyId === storyId && resolve());
    for (const type of ['storyThrewException', 'storyErrored', 'storyMissing'])
      channel.once(type, (error) => resolve(error?.message ?? error?.description ?? type));
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  // A story that shows nothing must not pass for the one before it.
  const element = [...document.querySelectorAll(tags.join())].find((each) => !before.has(each));
  await element?.updateComplete;
  await new Promise(requestAnimationFrame);
  const frame = element?.shadowRoot?.querySelector('[part=frame]');
  return {
    failure: failure ?? (frame?.textContent.trim() ? undefined : 'It shows nothing'),
    complaint: frame?.querySelector('[part=error]')?.textContent,
  };
}

/** Runs in the page. The browser tests audit each phase, so the a11y addon need not do it again. */
function pauseAudits() {
  const globals = { a11y: { manual: true } };
  globalThis.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals });
}

ensureBrowser();
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
const frameAddress = `${server.resolvedUrls.local[0]}iframe.html`;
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

page.on('request', (request) => {
  const { protocol, origin } = new URL(request.url());
  if (protocol.startsWith('http') && origin !== new URL(frameAddress).origin)
    errors.push(`It asks for ${request.url()}`);
});

let failed = 0;
let openFile;
const stories = entries.filter(({ type }) => type === 'story');
for (const { id, name, type, importPath } of [
  ...stories,
  ...entries.filter((entry) => !stories.includes(entry)),
]) {
  errors = [];
  if (type === 'story') {
    // Each file of stories has a fresh page, so that none leans on another's imports.
    if (importPath !== openFile) {
      await page.goto(frameAddress);
      await page.locator('.sb-show-nopreview').waitFor({ state: 'attached' });
      await page.evaluate(pauseAudits);
      openFile = importPath;
    }
    const { failure, complaint } = await page.evaluate(inspect, [id, elementTags()]);
    if (failure) errors.push(failure);
    if (Boolean(complaint) !== SHOWS_AN_ERROR.test(name))
      errors.push(complaint ?? 'It shows no error');
  } else {
    // The stories' own frames were opened above.
    await page.route('**/iframe.html?*viewMode=story*', (route) => route.fulfill({ body: '' }));
    await page.goto(`${frameAddress}?id=${id}&viewMode=docs`);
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
