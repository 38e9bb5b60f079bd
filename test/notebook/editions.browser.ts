import { expect } from '@open-wc/testing';
import '../../packages/elements/src/tools/notebook/index.js';
import { mount, type Page } from '../table/page.js';

const TAG = 'clue-notebook';
const TEN = 'Players: Ann (me), Bob, Cat, Dan, Eve, Fay, Gus, Hal, Ivy, Jon\n';
const MASTER = `${TEN}Ann suggested Rose, poison, gazebo. Cat showed a card. Jon showed the poison.`;
const action = (name: string) => `[data-action="${name}"]`;
const card = (id: string) => `[data-card="${id}"]`;
const cell = (page: Page, id: string) => page.need(`[data-cell="${id}"]`).ariaLabel;
async function press(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await page.press(selector);
}
async function shared(page: Page) {
  await page.press(action('share'));
  const [link, text] = page.all('textarea').map((each) => (each as HTMLTextAreaElement).value);
  await page.press(action('close'));
  return { hash: new URL(link!).hash, text };
}

afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

describe('<clue-notebook> with Master Detective', () => {
  it('seats ten, takes three showers by its forms, and opens the same from its link', async () => {
    const page = await mount(TAG);
    await page.fill('.edition select', 'master-detective');
    while (page.all(action('addSeat')).length) await page.press(action('addSeat'));
    await press(page, card('peach'), card('rope'), card('studio'), action('begin'));
    await press(page, action('suggestion'), card('rose'), card('poison'), card('gazebo'));
    await press(page, ...[9, 2, 4, 5, 4].map((seat) => action(`shower Player ${seat}`)));
    await press(page, action('shown Player 2 rose'), action('shown Player 9 rose'));
    await press(page, action('shown Player 2 poison'), action('keep'));
    const { hash, text } = await shared(page);
    expect(text)
      .to.contain('Player 10 (2)\nEdition: Master Detective\n')
      .and.contain('Player 2 showed Poison. Player 5 showed a card. Player 9 showed Rose.');
    expect(cell(page, 'gazebo 4')).to.equal('Gazebo, Player 5: yes');
    page.element.remove();
    history.replaceState(null, '', hash);
    expect((await shared(await mount(TAG, { 'no-save': '' }))).text).to.equal(text);
  });

  it('keeps every shower through an edit, a new name and a change of seats', async () => {
    const page = await mount(TAG, {}, MASTER);
    await press(page, action('edit 1'), action('keep'), action('menu'), action('setup'));
    await page.press(action('remove 9'));
    expect(page.text('[role=alert]')).to.contain('An entry names “Jon”');
    await page.fill('.seat:last-child input', 'Joan');
    await press(page, action('move 9'), action('begin'));
    expect(page.text('.told span')).to.equal(
      'Cat showed a card. Joan showed Poison. The others passed.',
    );
    expect(cell(page, 'rose 9')).to.equal('Rose, Ivy: no');
  });

  it('fits ten players’ columns, and every card’s name, in 360 px', async () => {
    const page = await mount(TAG, { style: 'width: 360px' }, MASTER);
    const overflowing = page
      .all('.spread, .grid > div, [scope=row]')
      .filter((each) => each.scrollWidth > each.clientWidth + 1);
    expect(overflowing.map(({ textContent }) => textContent)).to.eql([]);
    const widths = page.all('[data-cell]').map(({ offsetWidth }) => offsetWidth);
    expect(widths).to.have.length(330);
    expect(Math.min(...widths)).to.be.at.least(24);
  });
});

describe('the notebook’s names and pictures', () => {
  const GAME = 'Players: Ann, Bob, Cat\nAnn suggested White, rope, hall. Bob showed White.';
  const open = (page: Page) => press(page, action('menu'), action('setup'), action('cards'));

  it('rename a card in the entries too, and name only the pictures that must be', async () => {
    const page = await mount(TAG, {}, GAME);
    await open(page);
    await page.fill('.named-cards li:nth-child(3) input', 'Mr. Green');
    await page.press(action('keepCards'));
    expect(page.text('[role=alert]')).to.equal('“Mr. Green” is in the deck twice.');
    await page.fill('.named-cards li:nth-child(3) input', 'Aunt May');
    page.need(action('picture 2')).focus();
    await page.press(action('picture 2'));
    await page.expectAccessible();
    await page.press('[data-picture=rose]');
    expect(page.root.activeElement).to.equal(page.need(action('picture 2')));
    await press(page, action('keepCards'), action('begin'));
    const { text } = await shared(page);
    expect(text!.match(/^Picture.*/gm)).to.eql(['Picture: Aunt May [rose]']);
    expect(text).to.contain('Bob showed Aunt May.');
    expect(page.all('.pictures svg text')).to.eql([]);
  });

  it('left as they were, keep the edition, which can change under way', async () => {
    const page = await mount(TAG, {}, GAME);
    await open(page);
    await page.press(action('keepCards'));
    await page.fill('.edition select', 'orchid');
    await page.press(action('begin'));
    expect((await shared(page)).text).to.match(/Edition: Orchid\n.*Bob showed Orchid/);
  });

  it('refuse a picture that we do not have, by name', async () => {
    const text = 'Who: Ada, Bo\nWhat: map, jar\nPlayers: Ann, Bob\nPicture: Ada [unicorn]';
    const page = await mount(TAG, {}, text);
    expect(page.text('[part=error]')).to.contain('“Ada” asks for the picture “unicorn”');
  });
});
