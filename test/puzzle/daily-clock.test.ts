import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dailyPuzzle } from '../../packages/core/src/index.js';
import { visit } from '../hosts/host.js';

const HOUR = 3_600_000;
const PAGE = '<script src="/dist/deduction-puzzle.js"></script><deduction-puzzle daily>';

/** A reader of the built script, whose clock and time zone the test sets. */
async function readerIn(zone: string, time: string) {
  const page: Page = await visit('', {
    pages: { '/post': `<!doctype html><meta charset="utf-8">${PAGE}` },
    viewport: { width: 800, height: 700 },
  });
  const devtools = await page.context().newCDPSession(page);
  const flyTo = (timezoneId: string) =>
    devtools.send('Emulation.setTimezoneOverride', { timezoneId });
  await flyTo(zone);
  await page.clock.install({ time: Date.parse(time) - HOUR });
  await page.clock.pauseAt(new Date(time));
  const address = `${page.url()}post`;
  const press = (...selectors: string[]) =>
    page.evaluate(async (all) => {
      const puzzle = document.querySelector('deduction-puzzle')!;
      for (const selector of all) {
        puzzle.shadowRoot!.querySelector<HTMLElement>(selector)!.click();
        await puzzle.updateComplete;
      }
    }, selectors);
  const reader = {
    page,
    flyTo,
    press,
    text: (selector: string) => page.innerText(selector),
    async reload() {
      await page.goto(address);
      await page.clock.runFor(1);
    },
    /** Comes back later, with no timer having run. */
    async returnAt(later: string) {
      await page.clock.setSystemTime(new Date(later));
      await reader.reload();
    },
    /** Leaves the tab open. */
    waitUntil: (later: string) => page.clock.pauseAt(new Date(later)),
    async expectDay(date: string) {
      expect(await page.innerText('.bar h2')).toBe(`Daily mystery No. ${dailyPuzzle(date).number}`);
    },
    /** Gives the streak afterwards. */
    async solve(date: string) {
      await reader.expectDay(date);
      const cards = dailyPuzzle(date).solution.map((card) => `[data-card="${card}"]`);
      await press('[data-action=answer]', ...cards, '[data-action=submit]');
      return Number(/Streak: (\d+)/.exec(await page.innerText('[part=prompt]'))?.[1]);
    },
  };
  await reader.reload();
  return reader;
}

test.each([
  [
    'begins',
    'Europe/Rome',
    '2027-03-27T23:59+01:00',
    '2027-03-28T23:59+02:00',
    '2027-03-29T00:01+02:00',
  ],
  [
    'ends',
    'Europe/Rome',
    '2027-10-30T00:01+02:00',
    '2027-10-31T23:30+01:00',
    '2027-11-01T00:01+01:00',
  ],
])('no day is skipped or repeated when summer time %s', async (_, zone, first, ...later) => {
  const reader = await readerIn(zone, first);
  const streaks = [await reader.solve(first.slice(0, 10))];
  for (const time of later) {
    await reader.returnAt(time);
    streaks.push(await reader.solve(time.slice(0, 10)));
  }
  expect(streaks).toEqual([1, 2, 3]);
});

test('a puzzle begun at 23:59 and ended at 00:01 is that of the day it was begun', async () => {
  const reader = await readerIn('America/New_York', '2027-03-09T23:59-05:00');
  await reader.press('[data-cell]');
  await reader.waitUntil('2027-03-10T00:01-05:00');
  expect(await reader.solve('2027-03-09')).toBe(1);
  await reader.press('[data-action=share-result]');
  expect(await reader.page.inputValue('textarea')).toMatch(/No\. 433\n[^]*#puzzle=2027-03-09$/);
  await reader.press('[data-action=close]');
  await reader.press('[data-action=today]');
  expect(await reader.solve('2027-03-10')).toBe(2);
});

test('a reload just after midnight offers the half-done puzzle, which still counts', async () => {
  const reader = await readerIn('Asia/Kolkata', '2027-03-09T23:59+05:30');
  await reader.press('[data-cell]');
  await reader.returnAt('2027-03-10T00:01+05:30');
  await reader.expectDay('2027-03-10');
  await reader.press('[data-action=yesterday]');
  expect(await reader.page.locator('.grid .mark').count()).toBe(1);
  expect(await reader.solve('2027-03-09')).toBe(1);
});

test('a tab left open overnight turns to the new day, but never away from work', async () => {
  const reader = await readerIn('Europe/London', '2027-03-08T21:00Z');
  await reader.solve('2027-03-08');
  await reader.waitUntil('2027-03-09T07:00Z');
  await reader.expectDay('2027-03-09');
  await reader.press('[data-cell]');
  await reader.waitUntil('2027-03-10T07:00Z');
  expect(await reader.text('.other-day')).toContain('A new day’s mystery is ready.');
  expect(await reader.solve('2027-03-09')).toBe(2);

  // A frozen tab runs no timers, and hears only that it is shown again.
  await reader.page.clock.setSystemTime(new Date('2027-03-11T07:00Z'));
  await reader.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await reader.expectDay('2027-03-11');
});

test('a flight that skips a date keeps the streak', async () => {
  const reader = await readerIn('America/Los_Angeles', '2027-03-08T22:00-08:00');
  await reader.solve('2027-03-08');
  await reader.flyTo('Australia/Sydney');
  await reader.waitUntil('2027-03-10T08:00+11:00');
  expect(await reader.solve('2027-03-10')).toBe(2);
});

test('a flight back to yesterday loses no result, and counts none twice', async () => {
  const reader = await readerIn('Pacific/Auckland', '2027-03-08T20:00+13:00');
  await reader.solve('2027-03-08');
  await reader.returnAt('2027-03-09T09:00+13:00');
  await reader.solve('2027-03-09');
  await reader.flyTo('Pacific/Honolulu');
  for (const time of ['2027-03-08T19:00-10:00', '2027-03-09T12:00-10:00']) {
    await reader.waitUntil(time);
    await reader.expectDay(time.slice(0, 10));
    expect(await reader.text('[part=prompt]')).toMatch(/Score: 50[^]*Streak: 2 days/);
  }
  await reader.waitUntil('2027-03-10T08:00-10:00');
  expect(await reader.solve('2027-03-10')).toBe(3);
});

test('a second tab follows the marks and the result of the first', async () => {
  const reader = await readerIn('UTC', '2027-03-08T12:00Z');
  const other = await reader.page.context().newPage();
  await other.goto(reader.page.url());
  await other.clock.runFor(1);
  await other.locator('[data-cell]').first().dispatchEvent('click');
  await reader.page.locator('.grid .mark').waitFor();
  await reader.solve('2027-03-08');
  await other.getByText('Streak: 1 day.').waitFor();
  expect(await other.locator('[data-action=answer]').count()).toBe(0);
});
