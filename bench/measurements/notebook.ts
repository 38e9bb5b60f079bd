import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { traceTasks } from '../main-thread.js';
import { LONGEST_TASK_MS } from '../targets.js';

const SEEDS = ['monday', 'tuesday', 'wednesday'];

/** Runs in the page: a person who, on each turn, asks what to ask and why of some printed marks. */
async function person() {
  const { shadowRoot } = document.querySelector('clue-board');
  const find = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const breathe = () => new Promise((resolve) => setTimeout(resolve, 20));
  const press = async (control, doing = 'play') => {
    console.timeStamp(doing);
    await breathe();
    control?.click();
    await breathe();
  };
  while (!find('[part=ending]').length) {
    if (find('[data-action=roll]').length) {
      await press(find('[data-action=advice]')[0], 'advice');
      const marks = find('.grid .printed').sort(() => Math.random() - 0.5);
      for (const mark of marks.slice(0, 15)) await press(mark, 'why');
    }
    for (const row of find('.picking')) await press(row.children[Math.floor(Math.random() * 6)]);
    await press(find('.actions button')[0] ?? find('.overlay button')[0]);
  }
  console.log('end');
}

const hostPage = (seed) => `<!doctype html>
<script>addEventListener('game-start', () => setTimeout(${person}))</script>
<script src="/dist/clue-board.js"></script>
<clue-board players="You${', expert'.repeat(5)}" notes="full" pace="instant" seed="${seed}"></clue-board>`;

export async function* measure() {
  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages(
    Object.fromEntries(SEEDS.map((seed) => [`/${seed}`, hostPage(seed)])),
  );
  const tasks = [];
  try {
    for (const seed of SEEDS) {
      const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
      const ended = page.waitForEvent('console', {
        predicate: (line) => line.text() === 'end',
        timeout: 180_000,
      });
      tasks.push(
        ...(await traceTasks(page, () => Promise.all([ended, page.goto(server.url + seed)]))),
      );
      await page.close();
    }
  } finally {
    server.close();
    await browser.close();
  }
  const doings = {
    play: 'five experts and the full notebook',
    why: '"why"',
    advice: '"what to ask"',
  };
  for (const [doing, what] of Object.entries(doings)) {
    const [longest] = tasks
      .filter(({ marks }) => marks.at(-1) === doing)
      .sort((a, b) => b.ms - a.ms);
    yield {
      what: `clue: longest main-thread task, ${what}`,
      value: longest.ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `${longest.cpuMs.toFixed(1)} ms on the CPU; ${SEEDS.length} games`,
    };
  }
}
