import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { classicScript } from '../../scripts/build/classic-scripts.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { longest, traceGame, type Task } from '../main-thread.js';
import { LONGEST_TASK_MS } from '../targets.js';

const ENTRY = fileURLToPath(new URL('../moriarty/full-table.ts', import.meta.url));
const SEEDS = ['monday', 'tuesday', 'wednesday'];
const TILES = 52;

/** The mark comes after the script has laid the tiles, and before the element first draws them. */
const hostPage = (seed: string): string => `<!doctype html>
<body>
<script src="/full-table.js"></script>
<script>
  addEventListener('game-start', ({ detail }) => {
    const count = Object.keys(detail.view.web).length;
    if (count !== ${TILES}) console.log('end: the table has ' + count + ' tiles');
  });
  addEventListener('game-error', ({ detail }) => console.log('end: ' + detail.message));
  addEventListener('game-over', () => setTimeout(() => console.log('end: over'), 500));
  addEventListener('game-move', () => console.timeStamp('moved'), { once: true });
  setTimeout(() => {
    document.body.innerHTML =
      '<moriarty-web players="expert, expert, expert, expert" pace="instant" seed="${seed}"></moriarty-web>';
  }, 100);
</script>`;

async function tasksOfGame(browser: Browser, url: string): Promise<Task[]> {
  const tasks = await traceGame(browser, url, 'moriarty-web');
  return tasks.filter(({ marks }) => marks.includes('moved'));
}

/** Four experts play on from a table with every tile on it. */
export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const server = await servePages({
    '/full-table.js': (await classicScript(ENTRY)).code,
    ...Object.fromEntries(SEEDS.map((seed) => [`/${seed}`, hostPage(seed)])),
  });
  const browser = await launchBrowser();
  try {
    const tasks: Task[] = [];
    for (const seed of SEEDS) tasks.push(...(await tasksOfGame(browser, server.url + seed)));
    const task = longest(tasks);
    yield {
      what: `moriarty: longest main-thread task with all ${TILES} tiles, on a slow phone`,
      value: task.ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `${task.cpuMs.toFixed(1)} ms on the CPU; ${tasks.length} tasks in ${SEEDS.length} games, Chromium ${browser.version()}`,
    };
  } finally {
    await browser.close();
    server.close();
  }
}
