import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { longest, traceTasks, type Task } from '../main-thread.js';
import type { PageElement } from '../page.js';
import { openSlowPage } from '../slow-phone.js';
import { LONGEST_TASK_MS } from '../targets.js';

const SEEDS = ['monday', 'tuesday', 'wednesday'];

/** Runs in the page: a person who, on each turn, asks what to ask and why of some printed marks. */
async function person(): Promise<void> {
  const { shadowRoot } = document.querySelector('clue-board') as PageElement;
  const find = (selector: string): HTMLElement[] => [
    ...shadowRoot.querySelectorAll<HTMLElement>(selector),
  ];
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 20));
  const press = async (control?: Element, doing = 'play'): Promise<void> => {
    console.timeStamp(doing);
    await pause();
    (control as HTMLElement | undefined)?.click();
    await pause();
  };
  while (!find('[data-action=roll]').length) await pause();
  await press(find('[data-action=aside]')[0], 'open');
  while (!find('[part=ending]').length) {
    if (find('[data-action=roll]').length) {
      await press(find('[data-action=hint]')[0], 'hint');
      await press(find('[aria-pressed=false][data-action=aside]')[0]);
      await press(find('[data-action=advice]')[0], 'advice');
      const marks = find('.grid .printed').sort(() => Math.random() - 0.5);
      for (const mark of marks.slice(0, 15)) await press(mark, 'why');
    }
    for (const row of find('.picking')) await press(row.children[Math.floor(Math.random() * 6)]);
    await press(find('.actions button')[0] ?? find('.overlay button')[0]);
  }
  console.log('end');
}

const hostPage = (seed: string): string => `<!doctype html>
<script>addEventListener('game-start', () => setTimeout(${person}))</script>
<script src="/dist/clue-board.js"></script>
<clue-board players="You${', expert'.repeat(5)}" notes="full" pace="instant" seed="${seed}"></clue-board>`;

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages(
    Object.fromEntries(SEEDS.map((seed) => [`/${seed}`, hostPage(seed)])),
  );
  const tasks: Task[] = [];
  try {
    for (const seed of SEEDS) {
      const page = await openSlowPage(browser);
      const ended = page.waitForEvent('console', {
        predicate: (line) => line.text() === 'end',
        timeout: 600_000,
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
    hint: 'a hint',
    why: '"why"',
    advice: '"what to ask"',
  };
  for (const [doing, what] of Object.entries(doings)) {
    const task = longest(tasks.filter(({ marks }) => marks.at(-1) === doing));
    yield {
      what: `clue: longest main-thread task on a slow phone, ${what}`,
      value: task.ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `${task.cpuMs.toFixed(1)} ms on the CPU; ${SEEDS.length} games`,
    };
  }
}
