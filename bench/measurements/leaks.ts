import { games } from 'deerstalker/core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { memoryOf, type PageMemory } from '../heap.js';
import { openPage, type PageElement } from '../page.js';
import { HEAP_GROWTH_KB, NONE_LEFT, targetsOf } from '../targets.js';
import { watchTimers } from '../timers.js';

const ROUNDS = 200;
/** The first games fill caches, such as Lit's templates, that every later one shares. */
const WARM_UP = 20;

/** Runs in the page. Each game is removed in mid-play, with a bot's timer running. */
async function addAndRemove({ tag, rounds }: { tag: string; rounds: number }): Promise<number> {
  for (let round = 0; round < rounds; round++) {
    const game = Object.assign(document.createElement(tag) as PageElement, {
      players: 'casual, casual, casual',
      seed: `round ${round % 10}`,
      pace: 'instant',
      noSave: true,
    });
    const moved = new Promise((resolve) => game.addEventListener('game-move', resolve));
    document.body.append(game);
    await Promise.all([moved, game.updateComplete]);
    // A leaked timer would now outlast the round.
    game.pace = 'normal';
    await game.updateComplete;
    game.remove();
  }
  return window.timersRunning();
}

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const browser = await launchBrowser();
  try {
    for (const game of games) {
      const { tag } = targetsOf(game);
      const server = await servePages({
        '/': `<!doctype html><script>(${watchTimers})()</script><script src="/dist/${tag}.js"></script>`,
      });
      const page = await openPage(browser);
      await page.goto(server.url).finally(server.close);
      const session = await page.context().newCDPSession(page);
      const after = async (rounds: number): Promise<PageMemory & { timers: number }> => {
        const timers = await page.evaluate(addAndRemove, { tag, rounds });
        // The browser lets go of a removed element at its next frame.
        await page.waitForTimeout(500);
        return { timers, ...(await memoryOf(session)) };
      };
      const [first, last] = [await after(WARM_UP), await after(ROUNDS)];
      await page.close();

      const what = `${game.id}: added and removed ${ROUNDS} times,`;
      yield { what: `${what} timers left`, value: last.timers, unit: '', target: NONE_LEFT };
      for (const kind of ['listeners', 'nodes'] as const) {
        const value = last[kind] - first[kind];
        yield { what: `${what} more ${kind}`, value, unit: '', target: NONE_LEFT };
      }
      yield {
        what: `${what} more heap`,
        value: (last.bytes - first.bytes) / 1000,
        unit: 'kB',
        target: HEAP_GROWTH_KB,
        detail: `from ${first.bytes} bytes after ${WARM_UP} games, compiled code aside`,
      };
    }
  } finally {
    await browser.close();
  }
}
