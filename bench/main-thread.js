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
