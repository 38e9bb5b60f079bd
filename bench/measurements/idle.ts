import { games } from 'deerstalker/core';
import type { Browser } from 'playwright-core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import type { Figure } from '../figure.js';
import { longest, traceTasks, type Task } from '../main-thread.js';
import { DESKTOP, openPage, type PageElement } from '../page.js';
import { LONGEST_TASK_MS, NONE_LEFT, targetsOf } from '../targets.js';
import { watchTimers } from '../timers.js';

const GAMES = 10;
const VISITS = 3;
const SETTLING_MS = 2000;
const IDLE_MS = 3000;

interface Visit {
  timers: number;
  animations: number;
  shown: number;
  tasks: Task[];
}

/** Each game in turn: some on the start screen, some waiting for a person's move. */
function idleGame(_: unknown, index: number): string {
  const tag = games.map((game) => targetsOf(game).tag)[index % games.length];
  const dealt = Math.floor(index / games.length) % 2 === 0;
  return `<${tag} ${dealt ? `players="Ann, Bob, Cat" seed="idle ${index}"` : ''}></${tag}>`;
}

/** The page reports through the console, so that no script of the driver's adds a task to it. */
async function watch(settling: number, idle: number): Promise<void> {
  const elements = [...document.querySelectorAll<PageElement>('main > *')];
  const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  await Promise.all(elements.map((element) => element.updateComplete));
  for (const { shadowRoot } of elements) {
    shadowRoot.querySelector<HTMLElement>('[data-action=lift-curtain]')?.click();
    await wait(50);
  }
  await wait(settling);
  console.timeStamp('idle');
  await wait(idle);
  const animations = elements
    .flatMap(({ shadowRoot }) => shadowRoot.getAnimations())
    .filter(({ playState }) => playState === 'running').length;
  const shown = elements.filter(({ shadowRoot }) =>
    shadowRoot.querySelector('[part=board]'),
  ).length;
  console.log(JSON.stringify({ timers: window.timersRunning(), animations, shown }));
}

const HOST_PAGE = `<!doctype html>
<script>(${watchTimers})()</script>
<script src="/dist/deerstalker.js"></script>
<main>${Array.from({ length: GAMES }, idleGame).join('')}</main>
<script>(${watch})(${SETTLING_MS}, ${IDLE_MS})</script>`;

async function visit(browser: Browser, url: string): Promise<Visit> {
  const page = await openPage(browser, DESKTOP);
  const report = page.waitForEvent('console', {
    predicate: (line) => line.type() === 'log',
    timeout: 120_000,
  });
  const tasks = await traceTasks(page, () => Promise.all([report, page.goto(url)]));
  const found = JSON.parse((await report).text()) as Omit<Visit, 'tasks'>;
  await page.close();
  if (found.shown !== GAMES) throw new Error(`Only ${found.shown} of ${GAMES} games are shown.`);
  return { ...found, tasks };
}

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages({ '/': HOST_PAGE });
  const visits: Visit[] = [];
  try {
    while (visits.length < VISITS) visits.push(await visit(browser, server.url));
  } finally {
    server.close();
    await browser.close();
  }
  for (const kind of ['timers', 'animations'] as const) {
    const value = Math.max(...visits.map((each) => each[kind]));
    yield { what: `${GAMES} idle games: ${kind} running`, value, unit: '', target: NONE_LEFT };
  }
  const tasks = visits.flatMap((each) => each.tasks);
  for (const [when, marks] of [
    ['while they load', 0],
    ['once loaded', 1],
  ] as const) {
    const during = tasks.filter((task) => task.marks.length === marks);
    yield {
      what: `${GAMES} idle games: longest main-thread task ${when}`,
      value: longest(during).ms,
      unit: 'ms',
      target: LONGEST_TASK_MS,
      detail: `at most ${Math.max(...during.map(({ cpuMs }) => cpuMs)).toFixed(1)} ms on the CPU; ${during.length} tasks in ${VISITS} visits`,
    };
  }
}
