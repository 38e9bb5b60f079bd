import { setTimeout as sleep } from 'node:timers/promises';
import { Lesson } from '../classroom/lesson-load.js';
import type { Figure } from '../figure.js';
import { usageOf, withServer } from '../online/servers.js';
import { percentile } from '../ranking.js';
import { BUSY_ROUND_TRIP, NONE_DROPPED } from '../targets.js';

const PUPILS = 35;
/** In milliseconds: the mean time between one pupil's presses. */
const PACE = 4000;
const SECONDS = { warmUp: 45, measured: 120, betweenKills: 8 };
const KILLS = 3;

interface Load {
  delays: number[];
  cpuShare: number;
  peakBytes: number;
  actions: number;
  /** Pupils whose stored work differs from what they did. */
  differing: number;
}

function runClasses(count: number, kills: number): Promise<Load> {
  return withServer('deerstalker', async (server) => {
    const lessons = await Promise.all(
      Array.from({ length: count }, () => Lesson.begin(server.url, PUPILS, PACE)),
    );
    await sleep(1000 * SECONDS.warmUp);
    for (const { delays } of lessons) delays.length = 0;
    const before = await usageOf(server);
    await sleep(1000 * SECONDS.measured);
    const { cpuSeconds, peakBytes } = await usageOf(server);
    const delays = lessons.flatMap((lesson) => lesson.delays);
    for (let kill = 0; kill < kills; kill++) {
      await server.stop('SIGKILL');
      await server.start();
      await sleep(1000 * SECONDS.betweenKills);
    }
    const differing = (await Promise.all(lessons.map((lesson) => lesson.end()))).reduce(
      (sum, each) => sum + each,
    );
    const actions = lessons.reduce((sum, lesson) => sum + lesson.actions, 0);
    return {
      delays,
      differing,
      actions,
      peakBytes,
      cpuShare: (cpuSeconds - before.cpuSeconds) / SECONDS.measured,
    };
  });
}

export async function* measure(): AsyncGenerator<Figure> {
  const [one, many] = [await runClasses(1, 0), await runClasses(30, KILLS)];
  for (const rank of [50, 99]) {
    const [few, busy] = [percentile(one.delays, rank), percentile(many.delays, rank)];
    yield {
      what: `30 classes: p${rank} of a mark's way to the teacher, against 1`,
      value: busy / few,
      unit: 'times',
      target: BUSY_ROUND_TRIP,
      detail: `${busy.toFixed(1)} ms of ${many.delays.length} against ${few.toFixed(1)} ms of ${one.delays.length}`,
    };
  }
  yield {
    what: `30 classes: pupils who lost a mark in ${KILLS} kills`,
    value: many.differing,
    unit: '',
    target: NONE_DROPPED,
    detail: `${many.actions} actions; server at ${(100 * many.cpuShare).toFixed(0)}% of a core and ${(many.peakBytes / 1e6).toFixed(0)} MB`,
  };
}
