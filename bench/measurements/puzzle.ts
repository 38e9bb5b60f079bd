import { createPuzzle } from '../../lib/core/index.js';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { traceTasks } from '../main-thread.js';
import { LONGEST_TASK_MS, PUZZLE_MS } from '../targets.js';

const LEVELS = [1, 2, 3, 4, 5];
const SEEDS = 200;
const IN_PAGE = 10;

/** Runs in the page: asks for puzzle after puzzle of each level, and for a hint and a check. */
async function pupil(count) {
  const puzzle = document.querySelector('deduction-puzzle');
  const breathe = () => new Promise((resolve) => setTimeout(resolve, 30));
  for (let made = 0; made < 5 * count; made++) {
    Object.assign(puzzle, { level: `${1 + (made % 5)}`, seed: `bench ${made}` });
    await puzzle.updateComplete;
    for (const action of ['hint', 'hint', 'hint', 'check']) {
      await breathe();
      puzzle.shadowRoot.querySelector(`[data-action=${action}]`).click();
    }
    await breathe();
  }
}

export async function* measure() {
  for (const level of LEVELS) {
    const times = Array.from({ length: SEEDS }, (_, seed) => {
      const start = performance.now();
      createPuzzle({ seed, level });
      return performance.now() - start;
    }).sort((a, b) => a - b);
    yield {
      what: `puzzle: median time to make one of level ${level}`,
      value: times[SEEDS >> 1],
      unit: 'ms',
      target: PUZZLE_MS,
      detail: `${SEEDS} seeds; the slowest took ${times.at(-1).toFixed(0)} ms`,
    };
  }

  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages({
    '/': `<!doctype html><script>console.timeStamp('page')</script>
      <script src="/dist/deduction-puzzle.js"></script><deduction-puzzle level="5" seed="first"></deduction-puzzle>`,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
    const [longest] = await traceTasks(page, async () => {
      await page.goto(server.url);
      await page.waitForFunction(() =>
        document.querySelector('deduction-puzzle').shadowRoot.querySelector('.grid'),
      );
      await page.evaluate(pupil, IN_PAGE);
    });
    yield {
      what: 'puzzle: longest main-thread task',
      value: longest.ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `${longest.cpuMs.toFixed(1)} ms on the CPU; loading, then ${IN_PAGE} puzzles of each level with hints`,
    };
  } finally {
    server.close();
    await browser.close();
  }
}
