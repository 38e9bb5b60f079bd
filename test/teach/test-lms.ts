import { finish } from '@deerstalker/core/engine';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect } from 'vitest';
import { assessPuzzle, parsePuzzleCode } from '../../packages/core/src/deduction/index.js';
import { createPuzzle } from '../../packages/core/src/index.js';
import { servePages } from '../../scripts/serve.js';
import { root } from '../../scripts/workspace.js';
import { download, newPage, teach } from './teacher.js';

const RUNTIME = readFileSync(join(root, 'node_modules/scorm-again/dist/scorm12.min.js'), 'utf8');
const PLAYER = `<!doctype html><meta charset="utf-8"><script src="/runtime.js"></script>
<body style="margin: 0"><iframe width="1080" height="500"></iframe>`;

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/**
 * Runs in the player's page. scorm-again checks each value. Around it are Moodle's habits: only
 * changed values are sent, they count as sent before the request, and offline the answer is "true".
 */
function startLms({ held, throwing }) {
  const runtime = new window.Scorm12API({ logLevel: 5 });
  runtime.loadFromFlattenedJSON(held);
  const lms = (window.lms = { held, throwing, faults: [], refuses: false, commits: 0 });
  const [values, sent] = [{ 'cmi.core.lesson_status': 'not attempted', ...held }, { ...held }];
  const checked = (name, ...given) => {
    const answer = runtime[name](...given);
    if (answer !== 'true') lms.faults.push([name, ...given]);
    return answer;
  };
  function store() {
    const changed = Object.entries(values).filter(([name, value]) => value !== sent[name]);
    Object.assign(sent, values);
    lms.commits++;
    if (!navigator.onLine) return 'true';
    if (lms.refuses) return 'false';
    Object.assign(held, Object.fromEntries(changed));
    return 'true';
  }
  const calls = {
    LMSInitialize: (empty) => checked('LMSInitialize', empty),
    LMSGetValue: (name) => runtime.LMSGetValue(name),
    LMSSetValue(name, value) {
      // A score is kept as a number, so "50.0" is no change from "50".
      values[name] = name.includes('.score.') ? `${Number(value)}` : value;
      return checked('LMSSetValue', name, value);
    },
    LMSCommit: (empty) => checked('LMSCommit', empty) && store(),
    LMSFinish(empty) {
      if (values['cmi.core.lesson_status'] === 'not attempted')
        values['cmi.core.lesson_status'] = 'completed';
      return checked('LMSFinish', empty) && store();
    },
  };
  window.API = {};
  for (const [name, call] of Object.entries(calls)) {
    window.API[name] = (...given) => {
      if ([name, given[0]].includes(lms.throwing)) throw new Error('The LMS is broken');
      return call(...given);
    };
  }
  document.querySelector('iframe').src = '/course/index.html';
}

/** `stored` is what the LMS's server holds. `throwing` names a call or a value that throws. */
async function launchAt(url, stored = {}, throwing = 'nothing') {
  const page = await newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.clock.install();
  await page.goto(url);
  const pupil = { 'cmi.core.student_id': 's1', 'cmi.core.student_name': 'Doe, Jo' };
  await page.evaluate(startLms, { held: { ...pupil, ...stored }, throwing });
  const course = page.frameLocator('iframe');
  await course.locator('body > nav [aria-current]').waitFor();
  await course.locator('[part=scene]').waitFor();
  const held = () => page.evaluate('lms.held');
  const set = (state) => page.evaluate((given) => void Object.assign(window.lms, given), state);
  async function leave() {
    await page.frames()[1].goto('about:blank');
    expect(await page.evaluate('lms.faults')).toEqual([]);
    expect(requests.filter((each) => !each.startsWith(url))).toEqual([]);
    return held();
  }
  return { page, course, held, set, leave, warning: course.locator('#warning') };
}

/** Makes a package on the teacher's page, and serves it beside the test LMS. */
export async function publish(form, options) {
  const page = await teach({ seed: 'lms', retake: false, ...form }, options);
  const zip = unzipSync(await download(page, 'scorm'));
  const files = Object.fromEntries(
    Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
  const served = Object.entries(files).map(([name, text]) => [`/course/${name}`, text]);
  const server = await servePages({
    '/': PLAYER,
    '/runtime.js': RUNTIME,
    ...Object.fromEntries(served),
  });
  servers.push(server);
  return { files, url: server.url, launch: (...given) => launchAt(server.url, ...given) };
}

/** A right answer with no marks scores 50. */
export async function guessRight(course) {
  const { code, seed, level } = await course
    .locator('deduction-puzzle')
    .evaluate(({ code, seed, level }) => ({ code, seed, level: Number(level) }));
  const { solution } = code
    ? finish(assessPuzzle(parsePuzzleCode(code)))
    : createPuzzle({ seed, level });
  await course.locator('[data-action=answer]').click();
  for (const card of solution) await course.locator(`[data-card="${card}"]`).click();
  await course.locator('[data-action=submit]').click();
}
