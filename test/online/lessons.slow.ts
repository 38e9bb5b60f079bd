import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  answer,
  giveName,
  guess,
  mark,
  openPuzzle,
  press,
  solve,
  square,
} from '../classroom/pupil.js';
import { serveSite } from '../site-server.js';
import { shows, useDevices } from './devices.js';
import { until } from './tables.js';

const world = useDevices();
const { device, server } = world;
const LAPTOP = [1366, 650];

const rowOf = (page, name) =>
  page.locator('.class-table tbody tr', { has: page.getByText(name, { exact: true }) });
const rowShows = (page, name, text) => rowOf(page, name).getByText(text).first().waitFor();

async function violationsIn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function csvOf(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('[name=csv]')]);
  const text = readFileSync(await file.path(), 'utf8');
  expect(text[0]).toBe('\ufeff');
  const [headings, ...rows] = text
    .slice(1)
    .trim()
    .split('\r\n')
    .map((line) => JSON.parse(`[${line}]`));
  return rows.map((row) =>
    Object.fromEntries(headings.map((heading, column) => [heading, row[column]])),
  );
}

async function setDrills(site) {
  const teacher = await device('Teacher', `${site}teach.html`, LAPTOP);
  await teacher.selectOption('[name=plan]', 'drills');
  await teacher.selectOption('[name=skill]', 'one-of-three');
  await teacher.fill('[name=planned]', '2');
  return teacher;
}

async function doBoth(page, how) {
  for (let puzzle = 0; puzzle < 2; puzzle++) {
    await how(page);
    await press(page, 'onward');
  }
}

const needHelp = (page) => solve(page, 'onlyCardLeft');

test('with no server, a teacher and three pupils go from one link to the CSV', async () => {
  const site = await serveSite();
  onTestFinished(() => site.close());
  const teacher = await setDrills(site.address);
  await teacher.fill('[name=names]', 'Name\nSam\n=Ben()\n\nDev, 4');
  await teacher.click('[name=assign]');
  const link = await teacher.inputValue('#assignment');
  expect(await violationsIn(teacher)).toEqual([]);

  const [sam, ben, other] = [
    await device('Sam', link),
    await device('Ben', link),
    await device('Other', link),
  ];
  const requests = [];
  sam.on('request', (request) => requests.push(request.method()));
  await sam.getByRole('button', { name: 'Sam' }).click();
  await ben.getByRole('button', { name: '=Ben()' }).click();
  await other.getByText('My name is not here').click();
  expect(await violationsIn(other)).toEqual([]);
  await giveName(other, 'Sam');
  const first = await openPuzzle(sam);
  expect((await openPuzzle(ben)).code).not.toBe(first.code);
  await mark(sam, first, first.verdict.steps[0].facts[0]);
  await sam.reload();
  await square(sam, first, first.verdict.steps[0].facts[0]).locator('.mark').waitFor();
  await Promise.all([doBoth(sam, solve), doBoth(ben, needHelp), doBoth(other, guess)]);
  const codes = await Promise.all([sam, ben, other].map((page) => page.inputValue('#result')));
  expect(await violationsIn(sam)).toEqual([]);
  expect(requests).not.toContain('POST');

  await teacher.click('#collect');
  const rows = [...codes, codes[0], codes[1].slice(0, -3)].map(
    (code, row) => `12/1/26;p${row}@school.org;"${code}"`,
  );
  await teacher.fill('[name=codes]', ['Time;Email;Your code', ...rows].join('\n'));
  expect(await teacher.innerText('.problems')).toMatch(
    /Line 6: the code is cut off.*p4@.*No code from: Dev.*counted once: Sam \(lines 2 \+ 5\)/s,
  );
  expect(await teacher.innerText('#teach-next')).toMatch(/One of three.*1 of 3.*=Ben\(\)/s);
  expect(await violationsIn(teacher)).toEqual([]);
  expect(await csvOf(teacher)).toMatchObject([
    { Pupil: 'Sam', Score: '100', Deduced: '2', Needs: '', 'One of three: with help': '0' },
    {
      Pupil: "'=Ben()",
      'Deduced with hints': '2',
      Needs: 'One of three',
      'One of three: alone': '0',
    },
    { Pupil: expect.stringMatching(/^Sam #\d{4}$/), Score: '50', Guessed: '2' },
    { Pupil: 'Dev', Score: '' },
  ]);

  await teacher.click('[name=drills]');
  await ben.goto(await teacher.inputValue('#drills'));
  await ben.getByRole('button', { name: '=Ben()' }).click();
  const { verdict, cells } = await openPuzzle(ben);
  expect([verdict.level, cells.length]).toEqual([3, 21]);
});

test('with the server, they go from joining to the CSV, through a cut, a restart and a change of device', async () => {
  const site = `${world.address}/`;
  const teacher = await setDrills(site);
  await teacher.click('[name=live]');
  await teacher.waitForURL(/class\.html/);
  const code = await teacher.innerText('#class-code');
  const [sam, ben, other] = [
    await device('Sam', site),
    await device('Ben', site + code.replace(' ', '')),
    await device('Other', `${site}work.html`),
  ];
  await sam.fill('[name=code]', code);
  await sam.keyboard.press('Enter');
  await other.fill('[name=code]', code);
  await other.keyboard.press('Enter');
  for (const [page, name] of [
    [sam, 'Sam'],
    [ben, '=Ben()'],
    [other, 'Sam'],
  ]) {
    await giveName(page, name);
    await openPuzzle(page);
  }
  await rowShows(teacher, 'Sam 2', 'Puzzle 1');

  await teacher.click('[name=pause]');
  await shows(ben, 'Look up');
  expect(await ben.locator('[data-action=answer]').isVisible()).toBe(false);
  await teacher.click('[name=pause]');

  await openPuzzle(sam);
  world.network.cut('Sam');
  await solve(sam);
  await shows(sam, 'No connection');
  await rowShows(teacher, 'Sam', '0 of 2');
  const tab = await sam.context().newPage();
  await sam.close();
  await server.stop('SIGKILL');
  await server.start();
  world.network.mend('Sam');
  await tab.goto(site + code.replace(' ', ''));
  await tab.getByRole('button', { name: 'Sam' }).click();
  await rowShows(teacher, 'Sam', '1 of 2');
  await press(tab, 'onward');

  await rowOf(teacher, 'Sam').getByRole('button').click();
  const second = await openPuzzle(tab);
  const [fact] = second.verdict.steps[0].facts;
  await mark(tab, second, fact);
  await square(teacher, second, fact)
    .locator(fact.holds ? '.yes' : '.no')
    .waitFor();
  await teacher.click('[name=rejoin]');
  const phone = await device('Phone', `${site}work.html`);
  await phone.fill('[name=code]', await teacher.innerText('#rejoin-code'));
  await phone.keyboard.press('Enter');
  await square(phone, second, fact).locator('.mark').waitFor();
  await shows(tab, 'no longer in this class');
  expect(await violationsIn(teacher)).toEqual([]);
  await teacher.click('dialog [name=close]');

  await Promise.all([solve(phone), doBoth(ben, needHelp), doBoth(other, guess)]);
  await shows(teacher, 'Finished: 3');
  expect(await violationsIn(teacher)).toEqual([]);
  expect(await csvOf(teacher)).toMatchObject([
    { Pupil: "'=Ben()", 'Deduced with hints': '2', Needs: 'One of three' },
    { Pupil: 'Sam', Score: '100', Deduced: '2', Needs: '' },
    { Pupil: 'Sam 2', Score: '50', Guessed: '2' },
  ]);
  await teacher.click('[name=drills]');
  await shows(ben, 'Puzzle 1 of 3');

  const projector = await teacher.context().newPage();
  await projector.goto(await teacher.getAttribute('#projector', 'href'));
  await shows(projector, 'Joined: 3');
  expect(projector.url() + (await projector.content())).not.toMatch(/Sam|Ben\(|[\da-f]{32}/);
  await projector.selectOption('[name=topic]', 'pass-as-envelope');
  await press(projector, 'onward');
  await projector.locator('[data-action=onward]').press('Enter');
  await projector.locator('[data-mistake=pass-as-envelope]').waitFor();
  await projector.close();

  await teacher.click('[name=teams]');
  await Promise.all([phone, ben, other].map((page) => shows(page, 'Talk to')));
  await phone.locator('[data-cell]').first().click();
  await ben.locator('[data-cell] .no').waitFor();
  await teacher.getByRole('button', { name: 'Team 1' }).click();
  const { solution } = await teacher.evaluate(
    () => document.querySelector('class-puzzle').work.attempt.puzzle.verdict,
  );
  await teacher.click('dialog [name=close]');
  await answer(ben, solution);
  await shows(other, 'Solved together');

  await teacher.click('[name=end-groups]');
  await teacher.click('[name=tables][value=clue]');
  for (const page of [phone, ben, other])
    await page.frameLocator('iframe').locator('[part=hand] [part=card]').first().waitFor();
  expect(world.network.requests.filter((line) => /[\da-f]{32}/.test(line))).toEqual([]);

  teacher.on('dialog', (dialog) => dialog.accept());
  await teacher.click('[name=delete]');
  await shows(teacher, 'has been deleted');
  await shows(ben, 'No class has this code');
});

test('a team case works as links, and a lesson plan makes its materials in one press', async () => {
  const teacher = await device('Teacher', `${world.address}/teach.html`, LAPTOP);
  await teacher.evaluate(
    () => (window.print = () => (window.printed = document.querySelector('#tray').innerHTML)),
  );
  await teacher.fill('[name=count]', '3');
  await teacher.click('[name=teams]');
  await teacher.click('[name=team-key]');
  const key = await teacher.locator('#tray h3').textContent();
  const member = await device(
    'Ada',
    await teacher.locator('.team-list a').first().getAttribute('href'),
  );
  const { caseFile, verdict } = await openPuzzle(member);
  expect(verdict.answers).toBe('several');
  const kinds = Object.values(caseFile.categories);
  const isAnswer = (card) => key.toLowerCase().includes(card.slice(0, 4).toLowerCase());
  await answer(
    member,
    kinds.map((kind) => kind.find((card) => !isAnswer(card))),
  );
  await shows(member, 'Has everyone read out every clue?');
  await answer(
    member,
    kinds.map((kind) => kind.find(isAnswer)),
  );
  await member.reload();
  await shows(member, 'Answers tried: 2');

  await teacher.getByText('Suppose it were so (level 5)').click();
  await teacher.click('[name=printLevel5]');
  await until(
    async () => (await teacher.evaluate('window.printed')).match(/Level 5 puzzle/g)?.length === 3,
  );
});
