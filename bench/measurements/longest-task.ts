import { games } from 'deerstalker/core';
import type { Browser } from 'playwright-core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { longest, traceGame, type Task } from '../main-thread.js';
import { LONGEST_TASK_MS, targetsOf, type GameTargets } from '../targets.js';

const SEEDS = ['monday', 'tuesday', 'wednesday'];

const hostPage = ({ tag, players }: GameTargets, seed: string): string => `<!doctype html>
<script>
  addEventListener('game-move', () => console.timeStamp('moved'), { once: true });
  addEventListener('game-error', (event) => console.log('end: ' + event.detail.message));
  addEventListener('game-over', () => {
    console.timeStamp('over');
    setTimeout(() => console.log('end: over'), 500);
  });
</script>
<script src="/dist/${tag}.js"></script>
<${tag} players="${Array(players).fill('expert').join(', ')}" pace="instant" seed="${seed}"></${tag}>`;

async function tasksOfGame(browser: Browser, targets: GameTargets, seed: string): Promise<Task[]> {
  const server = await servePages({ '/': hostPage(targets, seed) });
  try {
    const tasks = await traceGame(browser, server.url, targets.tag);
    if (!tasks.some(({ marks }) => marks.includes('over'))) {
      throw new Error('The trace stops before the game does.');
    }
    return tasks;
  } finally {
    server.close();
  }
}

const describe = (task: Task): string =>
  `${task.ms.toFixed(1)} ms (${task.cpuMs.toFixed(1)} on the CPU)`;

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const browser = await launchBrowser();
  try {
    for (const game of games) {
      const tasks: Task[] = [];
      for (const seed of SEEDS) tasks.push(...(await tasksOfGame(browser, targetsOf(game), seed)));
      const loading = longest(tasks.filter(({ marks }) => marks.length === 0));
      const playing = longest(tasks.filter(({ marks }) => marks.length > 0));
      const long = tasks.filter(
        ({ marks, ms }) => marks.length && ms >= LONGEST_TASK_MS.under,
      ).length;
      yield {
        what: `${game.id}: longest main-thread task after the first move, on a slow phone`,
        value: playing.ms,
        unit: 'ms',
        target: LONGEST_TASK_MS,
        detail: `${describe(playing)}, and loading ${describe(loading)}; ${long} of ${tasks.length} tasks are long, in ${SEEDS.length} games, Chromium ${browser.version()}`,
      };
    }
  } finally {
    await browser.close();
  }
}
