import type { Browser, Page } from 'playwright-core';
import { largest } from './ranking.js';
import { openSlowPage } from './slow-phone.js';

export interface Task {
  ms: number;
  cpuMs: number;
  /** What the page passed to `console.timeStamp` before the task began. */
  marks: string[];
}

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data: { message: string } };
}

export function longest(tasks: Task[]): Task {
  return largest(tasks, ({ ms }) => ms);
}

/**
 * Every task that a page's main thread ran during `act`, from Chromium's trace. The
 * Long Tasks API would show none under 50 ms.
 */
export async function traceTasks(page: Page, act: () => Promise<unknown>): Promise<Task[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };

  // A mark shows which of the browser's threads is the page's.
  const marks = traceEvents.filter(({ name }) => name === 'TimeStamp');
  const tasks = traceEvents.filter(
    ({ name, dur, pid, tid }) =>
      name === 'RunTask' && dur && pid === marks[0]?.pid && tid === marks[0]?.tid,
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.map(({ ts, dur = 0, tdur = dur }) => ({
    ms: dur / 1000,
    cpuMs: tdur / 1000,
    marks: marks.filter((mark) => mark.ts < ts).map((mark) => mark.args.data.message),
  }));
}

/**
 * The tasks of a page that plays a game by itself, on a slow phone. It reports through the console, as `end: over`
 * or `end: ` and a fault, so that no script of the driver's adds a task to it.
 */
export async function traceGame(browser: Browser, url: string, tag: string): Promise<Task[]> {
  const page = await openSlowPage(browser);
  try {
    return await traceTasks(page, async () => {
      const [ending] = await Promise.all([
        page.waitForEvent('console', {
          predicate: (message) => message.text().startsWith('end: '),
          timeout: 400_000,
        }),
        page.goto(url),
      ]);
      if (ending.text() !== 'end: over') throw new Error(`<${tag}> ${ending.text()}`);
    });
  } finally {
    await page.close();
  }
}
