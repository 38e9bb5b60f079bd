// Playwright drives only its own patched Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
import type { TestRunnerConfig } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer, {
  type BrowserContext,
  type KeyInput,
  type MediaFeature,
  type Page,
} from 'puppeteer-core';
import { ensureFirefox } from '../firefox.js';
import { sharedConfig } from './shared.js';

/** Runs in the page. Firefox cannot emulate a media feature, so only `matchMedia` is changed. */
function answerMediaQueries(features: MediaFeature[] = []): void {
  const page: Window & { realMatchMedia?: Window['matchMedia'] } = window;
  const real = (page.realMatchMedia ??= page.matchMedia);
  page.matchMedia = (query) => {
    const feature = features.find(({ name }) => query.startsWith(`(${name}:`));
    if (!feature) return real(query);
    return real(query === `(${feature.name}: ${feature.value})` ? 'all' : 'not all');
  };
}

/** A tab that takes the commands that the tests give to Playwright's. */
async function createPage({ context }: { context: BrowserContext }): Promise<Page> {
  const page = await context.newPage();
  const { keyboard } = page;
  const press = keyboard.press.bind(keyboard);
  keyboard.press = async (chord) => {
    const held = chord.split(/\+(?=.)/) as KeyInput[];
    const key = held.pop() ?? chord;
    for (const modifier of held) await keyboard.down(modifier);
    await press(key);
    for (const modifier of held) await keyboard.up(modifier);
  };
  page.emulateMediaFeatures = (features) => page.evaluate(answerMediaQueries, features);
  return page;
}

export const firefoxConfig: TestRunnerConfig = {
  ...sharedConfig,
  // Only the tab in front has the focus, and timers at full speed.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      puppeteer,
      createPage,
      launchOptions: {
        browser: 'firefox',
        executablePath: ensureFirefox(),
        // Playwright hides scroll bars, so the tests take the viewport for the page's width.
        extraPrefsFirefox: { 'ui.useOverlayScrollbars': 1 },
      },
    }),
  ],
};
