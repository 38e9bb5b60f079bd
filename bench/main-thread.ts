/**
 * Every task that a page's main thread ran during `act`, longest first, from Chromium's trace. The
 * Long Tasks API would show none under 50 ms.
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<void>} act
 * @returns {Promise<{ ms: number, cpuMs: number, marks: string[] }[]>} `marks` holds what the page
 *   passed to `console.timeStamp` before the task began
 */
export async function traceTasks(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());

  // A mark shows which of the browser's threads is the page's.
  const marks = traceEvents.filter(({ name }) => name === 'TimeStamp');
  const tasks = traceEvents.filter(
    ({ name, dur, pid, tid }) =>
      name === 'RunTask' && dur && pid === marks[0]?.pid && tid === marks[0]?.tid,
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks
    .map(({ ts, dur, tdur = dur }) => ({
      ms: dur / 1000,
      cpuMs: tdur / 1000,
      marks: marks.filter((mark) => mark.ts < ts).map((mark) => mark.args.data.message),
    }))
    .sort((a, b) => b.ms - a.ms);
}

/**
 * The tasks of a page that plays a game by itself. It reports through the console, as `end: over`
 * or `end: ` and a fault, so that no script of the driver's adds a task to it.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {string} tag the game's element
 */
export async function traceGame(browser, url, tag) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  try {
    return await traceTasks(page, async () => {
      const [ending] = await Promise.all([
        page.waitForEvent('console', {
          predicate: (message) => message.text().startsWith('end: '),
          timeout: 180_000,
        }),
        page.goto(url),
      ]);
      if (ending.text() !== 'end: over') throw new Error(`<${tag}> ${ending.text()}`);
    });
  } finally {
    await page.close();
  }
}
