import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../packages/elements/src/tools/puzzle/index.js';
import { coverOf, SCREENS, smallText, useScreen } from '../table/fit.js';
import { mount, type Page } from '../table/page.js';
import { action, markCount, PANEL, tag } from './pupil.js';

const POINTED = '[data-pointed]';

describe('the first puzzle', () => {
  beforeEach(() => useScreen(SCREENS.phone));

  it('is solved by Enter alone, reports nothing, and leads to the page’s own puzzle', async () => {
    const page = await mount(tag, { seed: 'own', level: '2' });
    await page.pressByKeys(action('guide'));
    let presses = 0;
    for (; !page.all(action('play-on')).length; presses++) {
      expect(presses).to.be.below(16);
      expect(coverOf(page, page.need(POINTED))).to.eql([]);
      if (presses % 4 === 0) await page.expectAccessible();
      await sendKeys({ press: 'Enter' });
      await page.element.updateComplete;
    }
    expect(page.text(PANEL)).to.contain('Solved by deduction').and.contain('100 of 100');
    expect(page.text('.ending.won .card')).to.equal('Rabbit | Ball');
    await sendKeys({ press: 'Enter' });
    await page.element.updateComplete;
    expect([page.text('.bar h2'), markCount(page)]).to.eql(['Level 2 puzzle', 0]);
    for (const type of ['puzzle-progress', 'puzzle-solved', 'puzzle-statement'])
      expect(page.details(type)).to.eql([]);
  });

  it('takes no press that does not teach, and can be restarted or left', async () => {
    const page = await mount(tag, { guide: '' });
    await page.press(POINTED);
    const sentence = page.text('.advice');
    for (const other of ['[data-cell="dog 1"]', action('hint'), action('check'), action('answer')])
      await page.press(other);
    expect([page.text('.advice'), markCount(page), page.all('.sheet')]).to.eql([sentence, 0, []]);
    await page.press(POINTED);
    await page.press(action('restart-guide'));
    expect([page.text('.bar h2'), markCount(page)]).to.eql(['Step 1 of 10', 0]);
    await page.press(action('leave-guide'));
    expect(page.text('.bar h2')).to.equal('Level 1 puzzle');
  });

  it('does not open again over work that has begun', async () => {
    const first = await mount(tag, { guide: '', save: 'post' });
    await first.press(action('leave-guide'));
    await first.press('[data-cell]');
    first.element.remove();
    expect(markCount(await mount(tag, { guide: '', save: 'post' }))).to.equal(1);
  });
});

describe('one screen holds the clue, its squares and the actions', () => {
  const hiddenOn = (page: Page) =>
    page
      .all(`${PANEL}, .actions > button, .lit, .asked`)
      .flatMap((each) => coverOf(page, each))
      .concat(smallText(page));
  const sidebar = { width: 1000, height: 700, column: 280 };

  for (const [name, screen] of Object.entries({ ...SCREENS, sidebar })) {
    it(`on a ${name}, for every clue`, async () => {
      await useScreen(screen);
      for (const level of ['1', '3', '5']) {
        const page = await mount(tag, { seed: 'fit', level });
        const { width, bottom } = page.element.getBoundingClientRect();
        expect([width <= screen.column, bottom <= screen.height]).to.eql([true, true]);
        for (const entry of page.root.querySelectorAll('[data-entry]')) {
          expect(hiddenOn(page), entry.textContent).to.eql([]);
          await page.press(action('next'));
        }
        for (const area of page.all('.frame, .papers, .marks, .actions'))
          expect(area.scrollWidth, area.className).to.be.at.most(area.clientWidth);
        page.element.remove();
      }
    });
  }

  it('with all the clues one press away on a phone', async () => {
    await useScreen(SCREENS.phone);
    const page = await mount(tag, { seed: 'fit' });
    await page.press(action('all-clues'));
    await page.press('[data-entry="3"]');
    expect(page.text(`${PANEL} h3`)).to.contain('Clue 3');
    expect(hiddenOn(page)).to.eql([]);
    page.need('.lit');
  });
});
