import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { CATALOGUE } from '../../site/catalogue.js';
import { SAMPLE_GAME } from '../../site/sample-game.js';

const NOTES = `Players: Ann (me), Bob, Cat
My hand: Plum, Scarlet, rope, knife, hall, study
Ann asked Green, lead pipe, lounge - Bob showed a card`;

const game = {
  attributes: { players: 'Ann, casual, casual', seed: 'host-page' },
  text: '',
  dialog: 'rules',
};
const TOOLS = {
  'clue-notebook': { attributes: {}, text: NOTES, dialog: 'share' },
  'deduction-puzzle': { attributes: { level: '3', seed: 'host-page' }, text: '', dialog: 'rules' },
  'game-replay': { attributes: { code: SAMPLE_GAME, step: '40' }, text: '', dialog: 'rules' },
};

/** Each element, set up so that it rests on a position with a button that opens a dialog. */
export const samples = CATALOGUE.map(({ tag, kind }) => {
  const sample = kind === 'game' ? game : TOOLS[tag];
  if (!sample) throw new Error(`test/hosts/host.ts has no sample of <${tag}>`);
  const markup = (more = {}, text = sample.text) => {
    const written = Object.entries({ ...sample.attributes, ...more }).map(
      ([name, value]) => ` ${name}="${value}"`,
    );
    return `<${tag}${written.join('')}><a href="/play">Play</a>\n${text}</${tag}>`;
  };
  return {
    ...sample,
    tag,
    isGame: kind === 'game',
    markup,
    script: `<script src="/dist/${tag}.js"></script>`,
  };
});

let browser;
const opened = [];
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
  for (const { server, context, complaints } of opened.splice(0)) {
    await context.close();
    server.close();
    expect(complaints).toEqual([]);
  }
});

/** Serves a host page. Any error or warning in it fails the test. */
export async function visit(
  body,
  { pages = {}, headers = {}, root = '<html lang="en">', ...options } = {},
) {
  const head =
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>';
  const server = await servePages(
    { '/': `<!doctype html>${root}${head}<body>${body}`, ...pages },
    headers,
  );
  const context = await browser.newContext({
    viewport: { width: 400, height: 900 },
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  const [complaints, requests] = [[], []];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => {
    const ignorable =
      !['error', 'warning'].includes(line.type()) ||
      /favicon/.test(line.text() + line.location().url);
    if (!ignorable) complaints.push(line.text());
  });
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  opened.push({ server, context, complaints });
  await page.goto(server.url);
  return Object.assign(page, {
    requested: () => requests.filter((path) => !path.includes('favicon')),
  });
}

/** Opens and closes a dialog with real presses. */
export async function use(place, { tag, dialog }, nth = 0) {
  const element = place.locator(tag).nth(nth);
  await element.locator(`[data-action=${dialog}]`).click();
  await element.locator('[role=dialog] [data-action=close]').click();
  await element.locator('[role=dialog]').waitFor({ state: 'detached' });
  return element;
}

export async function sizeOf(element) {
  const { width, height } = await element.boundingBox();
  return [Math.round(width), Math.round(height)];
}

export const textOf = (element) => element.locator('[part=frame]').innerText();
