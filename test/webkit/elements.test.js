/* global window, document */
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { createMatch, createPuzzle, formatCode } from '../../packages/core/src/index.js';
import { readCatalogue } from '../../scripts/build/catalogue.js';
import { servePages } from '../../scripts/serve.js';
import { SAMPLE_GAME } from '../../site/sample-game.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from '../table/driver.js';
import { drivers } from '../table/games/index.js';
import { launchWebKit } from './browser.js';

const SETUP = { players: 3, seed: 'webkit' };
const MOVES = 8;
const pages = {};
const opened = new Set();
let server, webkit, browser;

/** Runs in the page. */
function listen() {
  window.heard = { error: [], 'game-move': [], 'game-over': [], 'puzzle-solved': [] };
  const complain = (cause) => window.heard.error.push(String(cause));
  window.addEventListener('error', ({ message }) => complain(message));
  window.addEventListener('unhandledrejection', ({ reason }) => complain(reason));
  document.addEventListener('game-error', ({ detail }) => complain(detail.message));
  for (const type of ['game-move', 'game-over', 'puzzle-solved'])
    document.addEventListener(type, ({ detail }) =>
      window.heard[type].push(JSON.stringify(detail)),
    );
}

const heard = async (type) => await browser.executeScript((name) => window.heard[name], type);
const until = (condition, what) => browser.wait(condition, 60_000, `Never saw ${what}`, 20);
const nth = async (type, index) =>
  JSON.parse(await until(async () => (await heard(type))[index], type));

const lookFor = (selector) =>
  browser.executeScript((wanted) => {
    const all = document.querySelector('main > *').shadowRoot?.querySelectorAll(wanted) ?? [];
    return [...all].find((each) => !each.closest('[inert]') && each.getClientRects().length);
  }, selector);
const find = (selector) => until(() => lookFor(selector), selector);
const textOf = async (selector) => (await find(selector)).getProperty('textContent');

/** With a real pointer, so a control that is covered or misplaced fails. */
async function press(selector) {
  // The driver cannot aim at an SVG element in a shadow root, so it is given the point.
  const point = await browser.executeScript(
    (control) => {
      control.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    },
    await find(selector),
  );
  await browser
    .actions()
    .move({ ...point, duration: 0 })
    .press()
    .release()
    .perform();
}

async function open(tag, attributes, text = '') {
  const path = `/${Object.keys(pages).length}`;
  pages[path] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>WebKit</title>
    <script>(${listen})()</script><script src="/dist/${tag}.js"></script>
    <main><${tag} ${attributes}>${text}</${tag}></main>`;
  await browser.get(new URL(path, server.url).href);
  opened.add(tag);
}

const expectNoErrors = async () => assert.deepEqual(await heard('error'), []);

before(async () => {
  server = await servePages(pages);
  webkit = await launchWebKit();
  ({ browser } = webkit);
});

after(async () => {
  await webkit?.close();
  server?.close();
});

for (const { tag, game, perform } of drivers) {
  const record = playThrough(game, SETUP, ['casual']);

  test(`<${tag}> plays by pointer as it does in Node`, async () => {
    await open(tag, `players="Ann, Bob, Cat" seed="${SETUP.seed}" pace="instant"`);
    await press(action('rules'));
    await press(`[role=dialog] ${action('close')}`);
    const twin = createMatch(game, SETUP);
    for (const [index, move] of record.moves.slice(0, MOVES).entries()) {
      if (await lookFor('[part=curtain]')) {
        await until(async () => {
          await press(action('lift-curtain'));
          return !(await lookFor('[part=curtain]'));
        }, 'the curtain lift');
      }
      await perform(move, press, twin);
      twin.play(twin.toMove, move);
      assert.deepEqual((await nth('game-move', index)).view, twin.view('spectator'));
      await browser.executeAsyncScript(
        'document.querySelector(arguments[0]).updateComplete.then(arguments[1])',
        tag,
      );
    }
    await expectNoErrors();
  });

  test(`<${tag}> ends a game between bots`, async () => {
    const code = formatCode({ ...record, moves: record.moves.slice(0, -20) });
    await open(tag, `players="casual, casual, casual" code="${code}" pace="instant"`);
    assert.ok((await nth('game-over', 0)).outcome);
    await expectNoErrors();
  });
}

test('<clue-notebook> proves a mark, and keeps an edit through a reload', async () => {
  await open('clue-notebook', '', 'Players: Ann, Bob, Cat\nBob has rope\nCat has hall');
  await press('[data-cell="rope 2"]');
  assert.match(await textOf('.proof'), /Bob’s hand has Rope/);
  await expectNoErrors();
  for (const name of ['edit 2', 'delete']) await press(action(name));
  await browser.navigate().refresh();
  await find(action('edit 1'));
  assert.equal(await lookFor(action('edit 2')), null);
});

test('<deduction-puzzle> has the answer that it has in Node', async () => {
  await open('deduction-puzzle', `level="3" seed="${SETUP.seed}"`);
  await press(action('answer'));
  for (const card of createPuzzle({ level: 3, seed: SETUP.seed }).solution)
    await press(`[role=dialog] [data-card="${card}"]`);
  await press(action('submit'));
  assert.ok(await nth('puzzle-solved', 0));
  await expectNoErrors();
});

test('<game-replay> steps back', async () => {
  await open('game-replay', `code="${SAMPLE_GAME}" step="40"`);
  const slider = await find('input[type=range]');
  await press(action('previous'));
  await until(async () => (await slider.getProperty('value')) === '39', 'move 39');
  await expectNoErrors();
});

test('every element in the catalogue has a test here', () => {
  assert.deepEqual(opened, new Set(readCatalogue().map(({ tag }) => tag)));
});
