import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { openPage } from './teacher.js';

const TABLE = 'Pet,Food,Home\nCat,Pie,Barn\nDog,Jam,Den\nFox,Egg,Shed';

describe.each(['teach.html?', 'builder.html?element=deduction-puzzle&'])('on %s', (path) => {
  async function openField() {
    const page = await openPage(`${path}lang=en`);
    await page.check('[name=deck][value=own]');
    const kinds = () => page.locator('dl.deck dt').allInnerTexts();
    return { page, kinds, fault: () => page.innerText('.deck-field [role=alert]') };
  }

  test('a table in doubt is shown as read, and its shape is set and kept', async () => {
    const { page, kinds, fault } = await openField();
    await page.fill('[name=cells]', `Year 7,Autumn term,Room 4\n${TABLE}`);
    expect(await fault()).toMatch(/^Line 1: “Year 7” may be a heading.* Choose the heading row/);
    expect(await kinds()).toEqual([]);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    expect((await page.evaluate(() => window.axe.run('.deck-field'))).violations).toEqual([]);

    await page.selectOption('[name=headingRow]', '2');
    await page.uncheck('[name=column-2]');
    expect(await page.locator('.as-read .heading').allInnerTexts()).toEqual(['Pet', 'Home']);
    await page.reload();
    await expect.poll(kinds).toEqual(['Pet (3)', 'Home (3)']);

    await page.fill('[name=cells]', 'Pet,cat,dog,fox\nFood,pie,jam,egg\nHome,barn,den,shed');
    expect(await fault()).toContain('Choose how the table is laid out');
    await page.selectOption('[name=layout]', 'rows');
    expect(await kinds()).toEqual(['Pet (3)', 'Food (3)', 'Home (3)']);

    await page.fill('[name=cells]', `Year 7,Autumn term,Room 4\n${TABLE}`);
    await page.click('[name=confirm]');
    expect(await kinds()).toEqual(['Year 7 (4)', 'Autumn term (4)', 'Room 4 (4)']);
    await page.fill('[name=cells]', `${TABLE}\ncat`);
    expect(await fault()).toBe('Line 5: “cat” is in the deck twice.');
  });
});

test('a picture that is picked for a card goes into the snippet, and outlasts a reload', async () => {
  const page = await openPage('builder.html?element=clue-notebook&lang=en');
  const snippet = () => page.locator('main textarea[readonly]').first().inputValue();
  await page.check('[name=deck][value=master-detective]');
  expect(await snippet()).toContain('deck="master-detective"');
  await page.check('[name=deck][value=own]');
  await page.fill('[name=cells]', 'Who,What\nAda,map\nBen,jar');
  await page.click('.deck-pictures summary');
  await page.getByRole('button', { name: 'Picture for Ada' }).click();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  expect((await page.evaluate(() => window.axe.run('.deck-field'))).violations).toEqual([]);
  await page.getByRole('button', { name: 'Dr. Orchid' }).click();
  await page.reload();
  await expect.poll(snippet).toContain('deck="Who: Ada, Ben; What: map, jar; Ada: [orchid]"');
  expect(await page.locator('dl.deck dd').first().innerText()).toBe('Ada · Ben');
});
