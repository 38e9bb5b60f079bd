import { expect } from '@open-wc/testing';
import { formatProgress, parseProgress } from '../../packages/core/src/deduction/index.js';
import '../../packages/elements/src/tools/puzzle/index.js';
import { mount, saveFromAnotherTab, type Page } from '../table/page.js';
import {
  action,
  ADLER,
  answer,
  HOLMES,
  mark,
  markCount,
  PANEL,
  tag,
  WATSON,
  WRITTEN,
} from './pupil.js';

const progressOf = (page: Page) => page.details('puzzle-progress').at(-1).progress;
const workOf = (page: Page) => parseProgress(progressOf(page));

async function deduce(page: Page) {
  for (const card of ['Ben', 'cellar'])
    for (const column of [HOLMES, WATSON, ADLER]) await mark(page, card, column, 'no');
  await answer(page, ['Ben', 'cellar']);
}

async function reload(page: Page, attributes = {}) {
  page.element.remove();
  return mount(tag, attributes, WRITTEN);
}

describe('work on a puzzle', () => {
  it('lasts as long as the tab, unless the page says `no-save`', async () => {
    for (const [attributes, marks] of [
      [{ 'no-save': '' }, 0],
      [{}, 1],
    ] as const) {
      const page = await mount(tag, attributes, WRITTEN);
      await mark(page, 'Ada', HOLMES, 'yes');
      expect(markCount(await reload(page, attributes))).to.equal(marks);
    }
    expect(localStorage.length).to.equal(0);
  });

  it('is followed by another tab, and a stale tab cannot take back a result', async () => {
    const [one, other] = [
      await mount(tag, { save: 'a' }, WRITTEN),
      await mount(tag, { save: 'a' }, WRITTEN),
    ];
    await mark(one, 'Ada', HOLMES, 'yes');
    await other.element.updateComplete;
    expect(markCount(other)).to.equal(1);
    const [key, stale] = Object.entries<string>(localStorage)[0]!;
    await answer(one, ['Cy', 'cellar']);
    await deduce(one);
    saveFromAnotherTab(key, stale);
    const again = await reload(one, { save: 'a' });
    expect(again.text(PANEL)).to.contain('80');
    expect(again.all(action('answer'))).to.eql([]);
    expect(localStorage.length).to.equal(1);
  });

  it('opens only its own puzzle, in either format', async () => {
    const solver = await mount(tag, {}, WRITTEN);
    await deduce(solver);
    const unnamed = formatProgress({ ...workOf(solver), puzzle: undefined });
    const sameGrid = WRITTEN.replace('Ben and the cellar', 'Ben and the attic');
    for (const progress of [progressOf(solver), unnamed]) {
      expect((await mount(tag, { progress }, WRITTEN)).text(PANEL)).to.contain('100');
      for (const page of [
        await mount(tag, { progress }, sameGrid),
        await mount(tag, { progress, seed: 'b' }),
      ]) {
        expect(page.text('[part=error]')).to.contain('a different puzzle');
        expect(markCount(page)).to.equal(0);
      }
    }
  });
});

describe('paid help', () => {
  it('goes on from the stage that was paid for, after a reload', async () => {
    const page = await mount(tag, {}, WRITTEN);
    await page.press(action('hint'));
    await page.press(action('hint'));
    const again = await reload(page);
    expect(again.text(`${PANEL} h3`)).to.equal('Hint 2/3');
    await again.press(action('hint'));
    expect([again.text(`${PANEL} h3`), workOf(again).hints]).to.eql(['Hint 3/3', 3]);
  });

  it('charges once for one wrong mark, and once for one grid', async () => {
    let page = await mount(tag, {}, WRITTEN);
    await mark(page, 'Cy', WATSON, 'no');
    for (const name of ['hint', 'check', 'hint', 'check']) await page.press(action(name));
    page = await reload(page);
    for (const name of ['hint', 'check']) await page.press(action(name));
    await mark(page, 'Ada', HOLMES, 'no');
    expect(workOf(page)).to.include({ hints: 1, checks: 1 });
    await page.press(action('check'));
    expect(workOf(page).checks).to.equal(2);
  });

  for (const pointer of ['mouse', 'touch'] as const) {
    it(`sells one hint for a double press by ${pointer}`, async () => {
      const page = await mount(tag, {}, WRITTEN);
      await page.pressTwice(pointer, action('hint'));
      expect(workOf(page).hints).to.equal(1);
    });
  }
});

describe('a puzzle’s error', () => {
  for (const [name, wrong, right] of [
    ['theme', 'pink', 'dark'],
    ['level', '9', '2'],
  ] as const) {
    it(`goes when \`${name}\` is mended`, async () => {
      const page = await mount(tag, { [name]: wrong });
      expect(page.text('[part=error]')).to.contain(wrong);
      await page.set(name, right);
      expect(page.all('[part=error]')).to.eql([]);
    });
  }
});
