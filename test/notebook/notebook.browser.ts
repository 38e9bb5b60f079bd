import { expect } from '@open-wc/testing';
import '../../packages/elements/src/tools/notebook/index.js';
import { LARGEST_TABLE, tangledNotes } from '../fuzz/hard-cases.js';
import { adopt, mount, until } from '../table/page.js';

const TAG = 'clue-notebook';
const TABLE =
  'Players: Ann (me), Bob, Cat\nMy hand: Scarlet, rope, knife, study, lounge, library\n';
const GAME = `${TABLE}Ann asked Plum, pipe, hall. Cat showed the hall.\nBob asked White, wrench, kitchen. Cat showed.`;
const action = (name) => `[data-action="${name}"]`;
const card = (id) => `[data-card="${id}"]`;
const entries = (page) => page.all('.entry').length;
const cell = (page, id) => page.need(`[data-cell="${id}"]`).getAttribute('aria-label');
async function press(page, ...selectors) {
  for (const selector of selectors) await page.press(selector);
}
async function shared(page) {
  await page.press(action('share'));
  const [link, text] = page.all('textarea').map((each) => each.value);
  await page.press(action('close'));
  return { hash: new URL(link).hash, text };
}

afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

describe('<clue-notebook>', () => {
  it('is set up by pressing cards, and asks for the whole hand', async () => {
    const page = await mount(TAG);
    await page.fill('.seat input', 'Zoë <b>');
    await press(page, action('addSeat'), action('pile faceUp'), card('hall'), card('plum'));
    await press(page, action('pile hand'), card('rope'), action('begin'));
    expect(page.text('[role=alert]')).to.contain('Press the 4 cards');
    await press(page, card('knife'), card('study'), card('green'), action('begin'));
    expect((await shared(page)).text).to.equal(
      'Players: "Zoë <b>" (me, 4), Player 2 (4), Player 3 (4), Player 4 (4)\nFace up: Hall, Plum\nMy hand: Rope, Knife, Study, Green\n',
    );
  });

  it('takes a suggestion by keyboard, from the next player, who is not one who is out', async () => {
    const page = await mount(
      TAG,
      {},
      `${TABLE}Bob wrongly accused Plum, pipe, hall\nAnn asked Plum, pipe, hall: Bob`,
    );
    for (const step of [
      action('suggestion'),
      card('white'),
      card('wrench'),
      card('kitchen'),
      action('shower Bob'),
      action('shown wrench'),
      action('keep'),
    ]) {
      await page.pressByKeys(step);
    }
    expect(page.text('.told')).to.match(
      /^Cat asked: White, Wrench, Kitchen Ann passed. Bob showed Wrench/,
    );
    expect(cell(page, 'wrench 1')).to.equal('Wrench, Bob: yes');
  });

  it('names the entries that clash, and keeps them to edit, delete and undo', async () => {
    const page = await mount(TAG, {}, `${GAME}\nBob has Plum`);
    expect(page.text('[role=alert]')).to.equal('Entries 1 and 3 cannot both be true.');
    await press(page, action('correct 3'), action('player Cat'), action('keep'));
    expect(cell(page, 'plum 2')).to.equal('Plum, Cat: yes');
    await press(page, action('edit 1'), action('delete'));
    expect(entries(page)).to.equal(2);
    await press(page, action('undo'), action('undo'));
    expect(page.all('.clashing')).to.have.length(2);
  });

  it('names a plain clash among entries that are too tangled to check', async () => {
    const page = await mount(TAG, {}, `${tangledNotes()}Ben has y0\nBen does not have y0`);
    expect(page.text('[role=alert]')).to.equal('Entries 151 and 152 cannot both be true.');
  });

  it('says when it could not check the entries, and marks only what was seen', async () => {
    const page = await mount(TAG, {}, `${tangledNotes()}Ben has one of y0, y1`);
    expect(page.text('.findings')).to.contain('could not be checked').and.contain('too tangled');
    const labels = page.all('[data-cell]').map((each) => each.getAttribute('aria-label'));
    expect(labels).to.have.length(180);
    expect(labels.filter((label) => /: (yes|no)\b(?! known)/.test(label))).to.eql([]);
  });

  it('marks odds as estimates where too many deals fit, and still ticks what is certain', async () => {
    const passes = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hu'].flatMap((name, seat) => [
      `${name} does not have v0`,
      `${name} has one of w${seat % 7}, x${(2 * seat) % 7}, y${(3 * seat) % 7}, z${(4 * seat) % 7}`,
      `${name} has one of w${(seat + 3) % 7}, x${(seat + 1) % 7}, z${(5 * seat + 2) % 7}`,
    ]);
    const page = await mount(TAG, {}, LARGEST_TABLE + passes.join('\n'));
    await page.press(action('odds'));
    expect(cell(page, 'v0 8')).to.match(/: yes$/);
    expect(cell(page, 'v1 0')).to.match(/: about \d+%$/);
    expect(page.text('.notebook [role=status]')).to.equal('These odds are estimates.');
  });

  it('speaks to a player called “Me” as “you”', async () => {
    const text = 'Players: Me, Bob, Cat\nI have rope\nCat asked Plum, pipe, hall. Bob showed.';
    const page = await mount(TAG, {}, text);
    expect(page.text('.told')).to.contain('You have Rope').and.contain('You passed.');
  });

  it('lights the entries that a proof cites', async () => {
    const page = await mount(TAG, {}, GAME);
    await page.press('[data-cell="plum 1"]');
    expect(page.text('.entry.lit .number')).to.equal('1');
  });

  it('carries entries over a change of name, and keeps a player whom they name', async () => {
    const page = await mount(TAG, {}, GAME);
    await press(page, action('menu'), action('setup'), action('remove 2'));
    expect(page.text('[role=alert]')).to.contain('An entry names “Cat”');
    await page.fill('.seat:last-child input', 'Kit');
    await page.press(action('begin'));
    expect(page.text('.told')).to.contain('Kit showed Hall');
  });

  it('leaves each player their entries when seats are moved, or two names retyped', async () => {
    const reorderings = [
      (page) => page.press(action('move 2')),
      async (page) => {
        await page.fill('.seat:nth-child(2) input', 'Cat');
        await page.fill('.seat:nth-child(3) input', 'Bob');
      },
    ];
    for (const reorder of reorderings) {
      const page = await mount(TAG, {}, `${TABLE}Bob has Plum`);
      await press(page, action('menu'), action('setup'));
      await reorder(page);
      await page.press(action('begin'));
      expect([cell(page, 'plum 1'), cell(page, 'plum 2')]).to.eql([
        'Plum, Cat: no',
        'Plum, Bob: yes',
      ]);
    }
  });

  it('keeps its entries for the life of the tab, unless the page says `no-save`', async () => {
    for (const [attributes, kept] of [
      [{ 'no-save': '' }, 2],
      [{}, 1],
    ]) {
      const page = await mount(TAG, attributes, GAME);
      await press(page, action('edit 2'), action('delete'));
      page.element.remove();
      expect(entries(await mount(TAG, attributes, GAME))).to.equal(kept);
    }
    expect(entries(await mount(TAG, {}, GAME))).to.equal(2);
  });

  it('follows another tab on the same save, but not a notebook of other text', async () => {
    const open = (text) => mount(TAG, { save: 'a' }, text);
    const pages = [await open(GAME), await open(GAME), await open(`${GAME}\nBob has Green`)];
    await press(pages[0], action('edit 2'), action('delete'));
    for (const { element } of pages) await element.updateComplete;
    expect(pages.map(entries)).to.eql([1, 1, 3]);
  });

  it('resumes its save, not the text that it began from', async () => {
    const first = await mount(TAG, { save: 'a' }, GAME);
    await press(first, action('edit 2'), action('delete'));
    expect(entries(await mount(TAG, { save: 'a' }, GAME))).to.equal(1);
  });

  it('opens a link once, and keeps the notebook that was saved', async () => {
    const { hash } = await shared(await mount(TAG, {}, GAME));
    document.querySelector(TAG).remove();
    (await mount(TAG, { save: 'a' }, `${TABLE}Bob has Plum`)).element.remove();
    location.hash = hash;
    const page = await mount(TAG, { save: 'a' });
    expect([entries(page), location.hash]).to.eql([2, '']);
    expect(page.text('.notice')).to.contain('earlier notebook is kept');
    await press(page, action('menu'), action('resume'));
    expect(page.text('.told')).to.equal('Bob has Plum');
    location.hash = hash;
    await until(() => entries(page) === 2);
  });

  it('refuses a link that is cut off or newer', async () => {
    const page = await mount(TAG, {}, GAME);
    const { hash } = await shared(page);
    location.hash = hash.slice(0, -30);
    await until(() => page.text('[role=alert]').includes('damaged or cut off'));
    location.hash = hash.replace('=1.', '=2.');
    await until(() => page.text('[role=alert]').includes('newer version'));
    expect([entries(page), page.details('game-error').length]).to.eql([2, 2]);
  });

  it('never overwrites a save that it cannot read', async () => {
    localStorage.setItem('deerstalker/clue-notebook/a', '{"format":2}');
    const page = await mount(TAG, { save: 'a' }, GAME);
    expect(page.details('game-error')[0].message).to.contain('newer version');
    expect(Object.values(localStorage)).to.include('{"format":2}');
  });

  it('reads notation that arrives late, as an editor leaves it', async () => {
    const page = await adopt(document.createElement(TAG));
    page.element.innerHTML =
      '<a href="/">Open the notebook</a><p>Players:&nbsp;Ann, Bob<br>Bob doesn’t have “Plum”</p><p>Ann has lead–pipe</p>';
    await until(() => entries(page));
    expect(page.text('.told')).to.equal('Ann has Lead Pipe | Bob does not have Plum');
  });

  it('shows a typo in place, fires game-error, and offers the text to correct', async () => {
    const page = await mount(TAG, {}, GAME.replace('wrench', 'wrnech'));
    const message = 'Line 4: “wrnech” is not a card. Did you mean “Wrench”?';
    expect([page.text('[role=alert]'), page.details('game-error')]).to.eql([
      message,
      [{ message }],
    ]);
    await page.press(action('paste'));
    await page.fill('textarea', page.need('textarea').value.replace('wrnech', 'wrench'));
    await page.press(action('read'));
    expect([entries(page), page.text('[role=alert]')]).to.eql([2, '']);
  });

  for (const [theme, width] of [
    ['light', 320],
    ['dark', 1200],
  ]) {
    it(`is accessible and fits, ${theme} at ${width} px`, async () => {
      const page = await mount(TAG, { theme }, `${GAME}\nBob has Plum`);
      page.element.style.width = `${width}px`;
      for (const name of [
        'correct 3',
        'delete',
        'suggestion',
        'cancel',
        'share',
        'close',
        'menu',
        'new',
        'cancel',
      ]) {
        await page.expectAccessible();
        const frame = page.need('.frame').getBoundingClientRect();
        expect(
          page.all('button').filter((each) => each.getBoundingClientRect().right > frame.right),
        ).to.eql([]);
        await page.press(action(name));
      }
    });
  }
});
