import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect, test } from 'vitest';
import {
  assessPuzzle,
  formatProgress,
  parsePuzzleCode,
} from '../../packages/core/src/deduction/index.js';
import { servePages } from '../../scripts/serve.js';
import { root } from '../../scripts/workspace.js';
import { download, newPage, teach } from './teacher.js';

const RUNTIME = readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.min.js'), 'utf8');
const LMS = `<!doctype html><meta charset="utf-8"><script src="/runtime.js"></script>
<iframe width="1080" height="880"></iframe>`;

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** Makes a package on the teacher's page, and serves it beside scorm-again's runtime. */
async function publish(form, options) {
  const zip = unzipSync(await download(await teach({ seed: 'lms', ...form }, options), 'scorm'));
  const files = Object.fromEntries(
    Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  const served = Object.entries(files).map(([name, text]) => [`/course/${name}`, text]);
  const server = await servePages({
    '/': LMS,
    '/runtime.js': RUNTIME,
    ...Object.fromEntries(served),
  });
  servers.push(server);

  async function launch(cmi = { core: { student_id: 's1', student_name: 'Doe, Jo' } }) {
    const page = await newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(server.url);
    await page.evaluate((stored) => {
      const API = (window.API = new window.Scorm12API({ logLevel: 5 }));
      API.loadFromJSON({ cmi: stored });
      window.faults = [];
      for (const name of ['LMSInitialize', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
        const call = API[name].bind(API);
        API[name] = (...given) => {
          const answer = call(...given);
          if (answer !== 'true') window.faults.push([name, ...given]);
          return answer;
        };
      }
      document.querySelector('iframe').src = '/course/index.html';
    }, cmi);
    const course = page.frameLocator('iframe');
    await course.locator('[part=scene]').waitFor();
    async function leave() {
      await page.evaluate(() => (document.querySelector('iframe').src = 'about:blank'));
      await page.waitForFunction(() => window.API.isTerminated());
      expect(await page.evaluate('faults')).toEqual([]);
      expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
      const { core, suspend_data } = await page.evaluate(
        () => window.API.renderCMIToJSONObject().cmi,
      );
      const { student_id, student_name, lesson_location, lesson_status, score } = core;
      expect(core.exit).toBe('suspend');
      return {
        suspend_data,
        core: { student_id, student_name, lesson_location, lesson_status, score },
      };
    }
    return { page, course, leave };
  }
  return { files, launch, url: server.url };
}

async function guessRight(course) {
  const { solution } = assessPuzzle(
    parsePuzzleCode(await course.locator('deduction-puzzle').getAttribute('code')),
  );
  await course.locator('[data-action=answer]').click();
  for (const card of solution) await course.locator(`[data-card="${card}"]`).click();
  await course.locator('[data-action=submit]').click();
}

test('a package reports its score and completion, and resumes', async () => {
  const title = 'Tom & <Jerry> "é"';
  const { files, launch } = await publish({ title, level: '3', puzzles: '2', rising: true });
  const first = await launch();
  const manifest = await first.page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    const listed = [...parsed.querySelectorAll('file')].map((file) => file.getAttribute('href'));
    return { title: parsed.querySelector('item title').textContent, listed };
  }, files['imsmanifest.xml']);
  expect(manifest).toEqual({ title, listed: Object.keys(files).slice(1) });
  expect(await first.course.locator('h1').innerText()).toBe(title);

  expect(await first.course.locator('.bar h2').innerText()).toBe('Level 1 puzzle');
  await guessRight(first.course);
  await first.course.getByText('Next puzzle').click();
  await first.course.locator('[data-cell]').first().click();
  const stored = await first.leave();
  expect(stored.core).toMatchObject({
    lesson_status: 'incomplete',
    score: { raw: '25', max: '100' },
  });

  const second = await launch(stored);
  expect(await second.course.locator('.bar h2').innerText()).toBe('Level 3 puzzle');
  expect(await second.course.locator('.grid .mark').count()).toBe(1);
  await second.course.locator('[data-action=hint]').click();
  await guessRight(second.course);
  expect((await second.leave()).core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '50' },
  });
});

test('the largest package, fully marked, keeps within 4,096 characters', async () => {
  const cells = ['A,B,C,D,E', ...[1, 2, 3].map((n) => `a${n},b${n},c${n},d${n},e${n}`)].join('\n');
  const { launch } = await publish({ level: '4', deck: 'own', cells, puzzles: '50' });
  const first = await launch();
  const squares = await first.course.locator('[data-cell]').count();
  const marks = Array(squares).fill('maybe');
  const full = formatProgress({ marks, hints: 900, checks: 900, attempts: 900, peeked: true });
  const { course, leave } = await launch({ suspend_data: Array(50).fill(full).join(), core: {} });
  await course.locator('[data-cell]').first().click();
  const { suspend_data } = await leave();
  expect(suspend_data.split(',')).toHaveLength(50);
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
});

test('each pupil can be dealt their own puzzles, in Spanish, and it plays with no LMS', async () => {
  const { launch, url } = await publish(
    { level: '2', deck: 'pets', personal: true },
    { lang: 'es' },
  );
  const scenes = [];
  for (const student_id of ['s1', 's2', 's1']) {
    const { course } = await launch({ core: { student_id } });
    scenes.push(await course.locator('[part=scene]').innerText());
  }
  expect(scenes[0]).toContain('El sobre esconde');
  expect(scenes.map((scene) => scene === scenes[0])).toEqual([true, false, true]);
  const page = await newPage();
  await page.goto(`${url}course/index.html`);
  await page.locator('[part=scene]').waitFor();
  expect(await page.innerText('#warning')).toContain('no se registra');
});
