import { createPuzzle } from 'deerstalker/core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { longest, traceTasks } from '../main-thread.js';
import type { PageElement } from '../page.js';
import { openSlowPage } from '../slow-phone.js';
import { median } from '../ranking.js';
import { LONGEST_TASK_MS, PUZZLE_MS } from '../targets.js';
import { timed } from '../timing.js';

const LEVELS = [1, 2, 3, 4, 5];
const SEEDS = 200;
const IN_PAGE = 10;

/** Runs in the page: asks for puzzle after puzzle of each level, and marks, asks for hints, and checks. */
async function pupil(count: number): Promise<void> {
  const puzzle = document.querySelector('deduction-puzzle') as PageElement;
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 30));
  for (let made = 0; made < 5 * count; made++) {
    Object.assign(puzzle, { level: `${1 + (made % 5)}`, seed: `bench ${made}` });
    await puzzle.updateComplete;
    for (const cell of [3, 14, 25]) {
      await pause();
      puzzle.shadowRoot.querySelectorAll<HTMLElement>('[data-cell]')[cell]?.click();
      await pause();
      console.timeStamp('moved');
    }
    for (const action of ['hint', 'hint', 'hint', 'check']) {
      await pause();
      (puzzle.shadowRoot.querySelector(`[data-action=${action}]`) as HTMLElement).click();
    }
    await pause();
  }
}

export async function* measure(): AsyncGenerator<Figure> {
  for (const level of LEVELS) {
    const times = Array.from(
      { length: SEEDS },
      (_, seed) => timed(() => createPuzzle({ seed, level })).ms,
    );
    yield {
      what: `puzzle: median time to make one of level ${level}`,
      value: median(times, Number),
      unit: 'ms',
      target: PUZZLE_MS,
      detail: `${SEEDS} seeds; the slowest took ${Math.max(...times).toFixed(0)} ms`,
    };
  }

  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages({
    '/': `<!doctype html>
      <script src="/dist/deduction-puzzle.js"></script><deduction-puzzle level="5" seed="first"></deduction-puzzle>`,
  });
  try {
    const page = await openSlowPage(browser);
    const tasks = await traceTasks(page, async () => {
      await page.goto(server.url);
      await page.waitForFunction(() =>
        document.querySelector('deduction-puzzle')?.shadowRoot?.querySelector('.grid'),
      );
      await page.evaluate(pupil, IN_PAGE);
    });
    const task = longest(tasks.filter(({ marks }) => marks.length));
    yield {
      what: 'puzzle: longest main-thread task after the first mark, on a slow phone',
      value: task.ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `${task.cpuMs.toFixed(1)} ms on the CPU; ${IN_PAGE} puzzles of each level with hints`,
    };
  } finally {
    server.close();
    await browser.close();
  }
}
