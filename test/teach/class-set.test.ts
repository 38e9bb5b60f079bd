import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { download, newPage, teach } from './teacher.js';

async function makeSet(form, options) {
  const page = await teach({ seed: 'test', ...form }, options);
  await page.click('[name=make]');
  await page.locator('button[name=key]').waitFor();
  return page;
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;
const links = (page) =>
  page.locator('main .cards a').evaluateAll((all) => all.map(({ href }) => href));
const codesOf = async (page) =>
  (await links(page)).map((link) => new URL(link).searchParams.get('code'));

test.each([
  ['en', '3', 'A4'],
  ['es', '5', 'Letter'],
])(
  'each worksheet fits one page, with no answer on it (%s, level %s, %s)',
  async (lang, level, format) => {
    const page = await makeSet({ level, count: '30' }, { lang });
    expect(new Set(await codesOf(page)).size).toBe(30);
    await page.click('button[name=worksheets]');
    expect(pagesIn(await page.pdf({ format }))).toBe(30);
    expect(await page.locator('#tray .proof').count()).toBe(0);
    await page.click('button[name=key]');
    expect(await page.locator('#tray article > .proof').count()).toBe(30);
  },
);

test('a story’s worksheets fit one page each, and only the key has its ending', async () => {
  const page = await makeSet({ level: '5', story: 'pirates', count: '3' });
  await page.click('button[name=worksheets]');
  expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBe(3);
  const sheets = await page.textContent('#tray');
  expect(sheets).toMatch(/The Captain Cannot Sail[^]*Jolly Herring[^]*slides down the rigging/);
  expect(sheets).not.toContain('Shiver the timbers');
  expect(await page.locator('#tray .cast svg').count()).toBe(3 * 4);
  await page.click('button[name=key]');
  expect(await page.textContent('#tray')).toContain('Shiver the timbers');
});

const deckOf = (kinds, cards, name) =>
  Array.from({ length: cards + 1 }, (_, row) =>
    [...'ABCDE'.slice(0, kinds)].map((kind) => (row ? name(`${kind}${row}`) : kind)),
  ).join('\n');

test.each([
  ['five kinds of short words', '5', deckOf(5, 4, (name) => name)],
  ['long names', '3', deckOf(3, 6, (name) => `Queen Eleanor of ${name}`)],
])('worksheets of %s shrink to fit A4 and Letter', async (_, level, cells) => {
  const page = await makeSet({ level, deck: 'own', cells, count: '6' });
  expect(await page.locator('main [role=alert]').count()).toBe(0);
  await page.click('button[name=worksheets]');
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(6);
});

test('a worksheet that cannot fit one page is named before it is printed', async () => {
  const cells = deckOf(5, 4, (name) => `${name}${' WWWWWWWW'.repeat(4)}`);
  const page = await makeSet({ level: '5', deck: 'own', cells, count: '1' });
  expect(await page.innerText('main [role=alert]')).toContain('more than one page: 1.');
  await page.click('button[name=worksheets]');
  expect(pagesIn(await page.pdf({ format: 'Letter' }))).toBeGreaterThan(1);
});

test('a pupil’s link opens their puzzle, whose answer is the one in the key', async () => {
  const names = ['<img src=x onerror=alert(1)> & "Bo"', '=1+1', 'Zoë\t李'];
  const page = await makeSet({ level: '2', deck: 'pets', names: `${names.join('\n\n')}\n` });
  await page.click('button[name=key]');
  const answers = await page.locator('#tray .answers b').allTextContents();
  expect(await page.locator('#tray .answers bdi').allTextContents()).toEqual([
    ...names.slice(0, 2),
    'Zoë 李',
  ]);
  const [link, second] = await links(page);

  const csv = (await download(page, 'csv')).toString().split('\r\n');
  expect(csv[0]).toBe('\ufeff"Sheet","Pupil","Level","Link","Answer"');
  expect(csv[1]).toContain('& ""Bo"""');
  expect(csv[2]).toBe(`"2","'=1+1","2","${second}","${answers[1]}"`);

  const pupil = await newPage();
  await pupil.goto(link);
  await pupil.click('[data-action=answer]');
  for (const name of answers[0].split(/, (?:and )?/))
    await pupil.locator('[data-card]', { hasText: new RegExp(`^\\s*${name}\\s*$`) }).click();
  await pupil.click('[data-action=submit]');
  expect(await pupil.innerText('[part=prompt]')).toContain(names[0]);
});

test('the same puzzle for all has one proof, and a set’s name makes it again', async () => {
  const page = await makeSet({ share: 'same', count: '4' });
  const codes = await codesOf(page);
  expect(codes).toEqual(Array(4).fill(codes[0]));
  await page.click('button[name=key]');
  expect(await page.locator('#tray article').count()).toBe(1);
  await page.reload();
  await page.click('[name=make]');
  await expect.poll(() => codesOf(page)).toEqual(codes);
});

test('a deck comes from Excel’s file, and its faults are named', async () => {
  const page = await teach({ deck: 'own' }, { width: 320 });
  const open = (text) =>
    page.setInputFiles('[name=file]', {
      name: 'deck.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(text, 'latin1'),
    });
  const said = (selector) => expect.poll(() => page.locator(selector).allInnerTexts().then(String));
  await open('Class 4\r\nQuién;Where\r\nJosé;café\r\nAl;yard\r\n;josé\r\n');
  await said('[role=alert]').toBe('Line 5: “josé” is in the deck twice.');
  await open('PK\x03\x04');
  await said('[role=alert]').toContain('Save the sheet as CSV');
  await open('Quién;Where\r\nJosé;café\r\nAl;yard\r\n;shed\r\n');
  await said('dl.deck dd').toBe('José · Al,café · yard · shed');

  await page.fill('[name=count]', '501');
  await page.click('[name=make]');
  await said('[role=alert]').toContain('1 to 500 pupils');
  await page.fill('[name=count]', '2');
  await page.click('[name=make]');
  await page.locator('button[name=key]').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
});

test('a written puzzle is judged as it is typed', async () => {
  const page = await teach({ source: 'written' });
  const said = () => expect.poll(() => page.locator('main .notice').allInnerTexts().then(String));
  await said().toMatch(/one answer: Ben and cellar\. It is level \d/);
  const example = await page.inputValue('[name=notation]');
  await page.fill('[name=notation]', `${example}\nWatson has Ada.`);
  await said().toContain('clues 1 and 7 cannot both be true');
  await page.fill('[name=notation]', example.split('\n').slice(0, 4).join('\n'));
  await said().toContain('several answers');
});
