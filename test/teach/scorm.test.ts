import { expect, test } from 'vitest';
import { newPage } from './teacher.js';
import { guessRight, publish } from './test-lms.js';

const [SCORE, STATUS, WORK] = ['cmi.core.score.raw', 'cmi.core.lesson_status', 'cmi.suspend_data'];
const [MODE, CREDIT] = ['cmi.core.lesson_mode', 'cmi.core.credit'];
/** Format 1, which names no puzzle: a right guess with no marks, and a deduction with none. */
const FIRST_FORMAT = { guessed: 'DW61001020t843', deduced: 'DW6100101zalyr' };

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const itemOf = ({ files }) => /<item identifier="(.*?)"/.exec(files['imsmanifest.xml'])[1];
const scoresIn = ({ course }) => course.locator('body > nav button').allInnerTexts();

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
  expect(await first.warning.innerText()).toBe('');
  const stored = await first.leave();
  expect(stored).toMatchObject({
    [STATUS]: 'incomplete',
    [SCORE]: '25',
    'cmi.core.score.max': '100',
    'cmi.core.exit': 'suspend',
  });

  const second = await launch(stored);
  expect(await second.course.locator('.bar h2').innerText()).toBe('Level 3 puzzle');
  expect(await second.course.locator('.grid .mark').count()).toBe(1);
  await second.course.locator('[data-action=hint]').click();
  await guessRight(second.course);
  expect(await second.leave()).toMatchObject({ [STATUS]: 'completed', [SCORE]: '50' });
});

test.each([
  ['refuses commits', ({ set }, refuses) => set({ refuses })],
  ['says "true" offline', ({ page }, offline) => page.context().setOffline(offline)],
  ['throws', ({ set }, broken) => set({ throwing: broken ? 'LMSCommit' : 'nothing' })],
])('an LMS that %s for a while ends up with the score, status and work', async (_, setBroken) => {
  const { launch } = await publish({ puzzles: '2' });
  const session = await launch();
  const { page, course, warning, held } = session;
  await guessRight(course);
  await course.getByText('Next puzzle').click();
  await setBroken(session, true);
  await guessRight(course);
  await eventually(() => warning.innerText()).toContain('has not saved');
  await course.locator('body').evaluate(() => scrollTo(0, 9999));
  expect((await warning.boundingBox()).y).toBeGreaterThanOrEqual(0);
  await page.clock.fastForward(2000);
  expect(await warning.innerText()).toContain('has not saved');
  expect(await held()).toMatchObject({ [SCORE]: '25', [STATUS]: 'incomplete' });

  await setBroken(session, false);
  await page.clock.fastForward(4000);
  await eventually(() => warning.innerText()).toBe('');
  expect(await held()).toMatchObject({ [SCORE]: '50', [STATUS]: 'completed' });
  expect(await scoresIn(await launch(await held()))).toEqual(['1 ✓ 50', '2 ✓ 50']);
});

test('what was lost is sent again as the pupil leaves', async () => {
  const { page, course, set, leave } = await (await publish({ puzzles: '1' })).launch();
  await set({ refuses: true });
  await guessRight(course);
  await page.clock.pauseAt(Date.now() + 5000);
  await set({ refuses: false });
  expect(await leave()).toMatchObject({ [SCORE]: '50', [STATUS]: 'completed' });
});

test('work that could not be read is not replaced, but a lesser value may be missing', async () => {
  const { launch } = await publish({ puzzles: '1' });
  for (const throwing of ['LMSInitialize', WORK]) {
    const { course, warning, leave } = await launch({ [WORK]: 'earlier' }, throwing);
    await guessRight(course);
    expect(await warning.innerText()).toContain('nothing that you do now is saved');
    expect(await leave()).toMatchObject({ [WORK]: 'earlier' });
  }
  const { course, leave } = await launch({}, MODE);
  await guessRight(course);
  expect(await leave()).toMatchObject({ [SCORE]: '50' });
});

test('a replacement package starts afresh, unless its puzzles are the same', async () => {
  const old = await publish({ puzzles: '1' });
  const renamed = await publish({ puzzles: '1', title: 'Mended' });
  const other = await publish({ puzzles: '1', seed: 'other' });
  expect([renamed, other].map((each) => itemOf(each) === itemOf(old))).toEqual([true, false]);
  const first = await old.launch();
  await guessRight(first.course);
  const stored = await first.leave();
  expect(await scoresIn(await renamed.launch(stored))).toEqual(['1 ✓ 50']);
  const replaced = await other.launch(stored);
  expect(await scoresIn(replaced)).toEqual(['1']);
  expect(await replaced.leave()).toMatchObject({ [SCORE]: '0', [STATUS]: 'incomplete' });
});

test('progress that a puzzle refuses is not scored, and the first format still is', async () => {
  const { launch } = await publish({ puzzles: '2' });
  const first = await launch();
  await guessRight(first.course);
  const [lesson, solved] = (await first.leave())[WORK].split(':');
  const { guessed, deduced } = FIRST_FORMAT;
  for (const work of [`${lesson}:${solved},${solved}`, `${guessed},${deduced},${guessed}`]) {
    const session = await launch({ [WORK]: work });
    expect(await scoresIn(session)).toEqual(['1 ✓ 50', '2']);
    expect(await session.leave()).toMatchObject({ [SCORE]: '25', [STATUS]: 'incomplete' });
  }
});

test('a preview, practice and a review are not graded, and each says so', async () => {
  const { launch } = await publish({ puzzles: '2' });
  async function solveOne(stored, notice) {
    const { course, warning, leave } = await launch(stored);
    await course.locator('body > nav button:not(:has-text("✓"))').first().click();
    await guessRight(course);
    expect(await warning.innerText()).toMatch(notice);
    return leave();
  }
  const browsed = await solveOne({ [MODE]: 'browse' }, /preview/);
  const practised = await solveOne({ [CREDIT]: 'no-credit' }, /practice/);
  for (const held of [browsed, practised])
    expect([held[STATUS], held[SCORE]]).toEqual(['browsed', undefined]);

  const graded = await solveOne({ ...practised, [CREDIT]: 'credit' }, /^$/);
  expect(graded[SCORE]).toBe('25');
  for (const launched of [{ [MODE]: 'review' }, { [CREDIT]: 'no-credit' }]) {
    const stored = { ...graded, ...launched };
    expect(await solveOne(stored, /is not kept/)).toEqual(stored);
  }
});

test('each pupil can be dealt their own puzzles, in Spanish, and it plays with no LMS', async () => {
  const { launch, url } = await publish(
    { level: '2', deck: 'pets', personal: true },
    { lang: 'es' },
  );
  const scenes = [];
  for (const id of ['s1', 's2', 's1']) {
    const { course } = await launch({ 'cmi.core.student_id': id });
    scenes.push(await course.locator('[part=scene]').innerText());
  }
  expect(scenes[0]).toContain('El sobre esconde');
  expect(scenes.map((scene) => scene === scenes[0])).toEqual([true, false, true]);
  const page = await newPage();
  await page.goto(`${url}course/index.html`);
  await page.locator('[part=scene]').waitFor();
  expect(await page.innerText('#warning')).toContain('no se registra');
});

test('a pass mark decides the status, each puzzle has a row, and a retake has new puzzles', async () => {
  const { files, launch } = await publish({ puzzles: '1', retake: true, passMark: '50' });
  expect(files['imsmanifest.xml']).toContain('<adlcp:masteryscore>50</adlcp:masteryscore>');
  const sceneOf = ({ course }) => course.locator('[part=scene] ol').innerText();
  const first = await launch();
  const scene = await sceneOf(first);
  for (const action of ['menu', 'give-up', 'confirm'])
    await first.course.locator(`[data-action=${action}]`).press('Enter');
  const failed = await first.leave();
  expect(failed).toMatchObject({
    [STATUS]: 'failed',
    'cmi.interactions.0.id': 'puzzle-1',
    'cmi.interactions.0.result': 'wrong',
  });
  expect(await sceneOf(await launch())).not.toBe(scene);

  const second = await launch({ [WORK]: failed[WORK] });
  expect(await sceneOf(second)).toBe(scene);
  const retake = () => second.course.getByText('Try again with new puzzles').click();
  await retake();
  expect(await sceneOf(second)).not.toBe(scene);
  await guessRight(second.course);
  await retake();
  expect(await second.leave()).toMatchObject({
    [STATUS]: 'passed',
    [SCORE]: '50',
    'cmi.interactions.0.student_response': 'guessed; score 50; hints 0; answers 1',
  });
});
