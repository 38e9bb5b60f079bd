import { expect, test } from 'vitest';
import { replayMatch } from '../../packages/core/src/index.js';
import { control, joinAs, press, shows, useDevices, violationsIn } from './devices.js';
import { join, makeTable, until } from './tables.js';

const world = useDevices();
const { device, publish, server } = world;

const linkIn = (page, label) => page.getByLabel(label, { exact: true }).inputValue();
const handOf = (page) => page.locator('[part=hand]').innerText();
const atTable = (page) => control(page, 'table').waitFor();

/** Ada makes a table by its start screen, Ben joins by the link, and Cat by the code. */
async function gather(tag) {
  const post = await publish(tag);
  const ada = await device('Ada', post);
  await press(ada, 'online');
  await ada.fill('input[name=name]', 'Ada');
  await press(ada, 'host');
  const code = await ada.locator('.table-code').innerText();
  const seats = ada.locator('.people li');
  for (let count = await seats.count(); count !== 3;) {
    await press(ada, count < 3 ? 'add-seat' : `drop ${count - 1}`);
    count += count < 3 ? 1 : -1;
    await until(async () => (await seats.count()) === count);
  }
  const ben = await device('Ben', await linkIn(ada, 'Link to the table'), [1366, 650]);
  await joinAs(ben, 'Ben');
  await shows(ada, 'Ben');
  const cat = await device('Cat', post, [661, 800]);
  await press(cat, 'online');
  await cat.fill('input[name=code]', code);
  await joinAs(cat, '<i>Cat</i>');
  await shows(ada, '<i>Cat</i>');
  return [ada, ben, cat];
}

/** Whoever is asked follows their hint. Resolves to `false` once the game is over. */
async function playOne(pages) {
  const canPress = (action) => (page) => control(page, action).isVisible();
  const whoCan = async (action) =>
    pages[(await Promise.all(pages.map(canPress(action)))).indexOf(true)];
  const next = await until(async () => {
    for (const action of ['play-again', 'follow', 'hint']) {
      const page = await whoCan(action);
      if (page) return { page, action };
    }
  });
  if (next.action === 'play-again') return false;
  // The last move may still be on its way, and take the control with it.
  await control(next.page, next.action)
    .click({ timeout: 500 })
    .catch(() => undefined);
  return true;
}

test.each(['clue-board', 'baker-street-case', 'dead-end-drive', 'moriarty-web'])(
  'three devices play <%s> to its end, through a reload and a cut connection',
  async (tag) => {
    const pages = await gather(tag);
    const [ada, ben, cat] = pages;
    expect(await ada.evaluate(() => [crypto.subtle, navigator.clipboard])).toEqual([
      undefined,
      undefined,
    ]);
    await press(ada, 'start');
    await Promise.all(pages.map(atTable));
    const playSome = async () => {
      for (let presses = 0; presses < 4; presses++) expect(await playOne(pages)).toBe(true);
    };

    await playSome();
    await ben.reload();
    await atTable(ben);
    await playSome();
    world.network.cut('Cat');
    await shows(cat, 'No connection');
    const absence = ada.locator('[data-away]:visible', { hasText: 'away' }).first();
    await absence.waitFor();
    world.network.mend('Cat');
    await absence.waitFor({ state: 'detached' });

    for (const page of pages)
      await page.evaluate(() =>
        addEventListener('game-over', ({ detail }) => (window.end = detail)),
      );
    while (await playOne(pages));
    const ends = await Promise.all(
      pages.map((page) => until(() => page.evaluate(() => window.end))),
    );
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
    expect(replayMatch(ends[0].record).outcome).toEqual(ends[0].outcome);

    await press(cat, 'review');
    await shows(cat, `Move 0 of ${ends[0].record.moves.length}`);
    await press(cat, 'close');
    await press(ben, 'play-again');
    await shows(ada, 'Ben wants to play again.');
    for (const page of [ada, cat]) await press(page, 'play-again');
    for (const page of pages) await control(page, 'play-again').waitFor({ state: 'detached' });
  },
);

test('a seat and its notes follow a second tab, a personal link and a later visit', async () => {
  const [ada, ben] = await gather('clue-board');
  expect(await violationsIn(ada)).toEqual([]);
  await press(ada, 'start');
  await until(async () => (await ada.title()) === '● Your turn · Post');
  expect(await ben.title()).toBe('Post');
  const [hand, invitation] = [await handOf(ben), ben.url()];

  const tab = await ben.context().newPage();
  await tab.goto(invitation);
  await atTable(tab);
  expect(await handOf(tab)).toBe(hand);
  await tab.close();

  await press(ben, 'table');
  expect(await violationsIn(ben)).toEqual([]);
  await ben.getByRole('combobox', { name: 'Notes' }).selectOption('manual');
  await ben.getByText('Play on another device').click();
  const personal = await linkIn(ben, 'Your own link');
  const phone = await device('Phone', personal);
  await press(phone, 'table');
  await until(
    async () => (await phone.getByRole('combobox', { name: 'Notes' }).inputValue()) === 'manual',
  );
  expect(phone.url()).toBe(invitation);
  const token = personal.split('seat=')[1];
  expect(token).toHaveLength(32);
  expect(world.network.requests.filter((line) => line.includes(token))).toEqual([]);

  const later = await ben.context().newPage();
  await ben.close();
  await later.goto(invitation.split('#')[0]);
  await press(later, 'online');
  await later.getByRole('button', { name: /^Back to table .*, as Ben$/ }).click();
  await atTable(later);
  expect(await handOf(later)).toBe(hand);
});

test('the table gives an absent seat to a bot, and its owner takes it back', async () => {
  const [ada, ben] = await gather('clue-board');
  await press(ada, 'start');
  await atTable(ada);
  const post = ada.url();
  await ada.goto('about:blank');
  await shows(ben, 'Waiting for Ada, who is away.');
  await press(ben, 'stand-in');
  await shows(ben, 'away: bot plays');
  await ben.locator('[part=log]').getByText('Ada').first().waitFor();
  await ada.goto(post);
  await atTable(ada);
  await ben.locator('[data-away]').waitFor({ state: 'detached' });
});

test('a tile that one partner points at is ringed for another, and is not played', async () => {
  const [ada, ben] = await gather('moriarty-web');
  await press(ada, 'start');
  await press(ben, 'point');
  const tile = '.stage [data-tile=moriarty]';
  await ben.locator(tile).click({ force: true });
  const centre = async (selector) => {
    const { x, y, width, height } = await ada.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await ada.locator('.point b', { hasText: 'Ben' }).waitFor();
  const [[x, y], [tileX, tileY]] = [await centre('.point'), await centre(tile)];
  expect(Math.hypot(x - tileX, y - tileY)).toBeLessThan(2);
});

test('with `table`, a reader joins or watches, and the host decides on hints', async () => {
  const { code, token } = await makeTable(server.url, {
    hints: false,
    seats: ['person', 'person'],
  });
  const post = await publish('clue-board', `table="${code}" players="You, casual" notes="full"`);
  const before = world.network.requests.length;
  const [ben, cat] = [await device('Ben', post, [1366, 650]), await device('Cat', post)];
  await control(cat, 'watch').waitFor();
  expect(world.network.requests).toHaveLength(before);
  expect(await violationsIn(cat)).toEqual([]);
  await press(cat, 'watch');
  await joinAs(ben, 'Ben');
  await shows(ben, 'You are in.');
  const host = await join(server.url, code, { name: 'Ada', token });
  await shows(cat, 'You are watching.');
  expect(await cat.locator('[part=hand] [part=card]').count()).toBe(0);
  await host.play({ type: 'roll' });
  await host.play(host.current.moves.find(({ to }) => to.x !== undefined));
  await host.play({ type: 'endTurn' });
  await control(ben, 'roll').waitFor();
  expect(await control(ben, 'hint').count()).toBe(0);
  await press(ben, 'table');
  expect(await ben.getByRole('combobox', { name: 'Notes' }).locator('option').count()).toBe(2);
  await ben.getByText('Leave the table').click();
  await press(ben, 'exit');
  await control(ben, 'menu').waitFor();
});

test.each([
  ['a wrong code', 'table="12345678"', undefined, 'No table has this code.'],
  ['a short code', 'table="1234"', undefined, 'A table’s code is 8 digits.'],
  ['a missing script', 'table="12345678"', ['clue-board'], 'dist/online.js'],
])('%s is explained', async (_, attributes, scripts, message) => {
  const page = await device('Ada', await publish('clue-board', attributes, scripts));
  if (attributes.includes('12345678') && !scripts) await joinAs(page, 'Ada');
  await page.getByRole('alert').getByText(message).waitFor();
  expect(await page.getByRole('alert').count()).toBe(1);
});

test('the site that the server serves opens a table by its short address', async () => {
  const { code, token } = await makeTable(server.url, { game: 'dead-end' });
  const ben = await device('Ben', `${world.address}/${code}`);
  await joinAs(ben, 'Ben');
  const seat = await ben.evaluate(
    async (asked) => (await window.Deerstalker.joinTable(location.origin, ...asked)).current.seat,
    [code, { name: 'Ada', token }],
  );
  expect(seat).toBe(0);
  await atTable(ben);
});
