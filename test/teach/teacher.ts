import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { serveSite } from '../site-server.js';

let browser, server;
const errors = [];

beforeAll(async () => {
  browser = await launchBrowser();
  server = await serveSite();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});

export async function newPage(width = 1100) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => errors.push(error.message));
  return page;
}

/** A page of the built site. */
export async function openPage(path) {
  const page = await newPage();
  await page.goto(server.address + path);
  return page;
}

/** The built teacher's page, with its form filled in by name. */
export async function teach(form = {}, { lang = 'en', width = 1100 } = {}) {
  const page = await newPage(width);
  await page.addInitScript(() => (window.print = () => undefined));
  await page.goto(`${server.address}teach.html?lang=${lang}`);
  for (const [name, value] of Object.entries(form)) {
    const control = page.locator(`[name=${name}]`).first();
    const type = await control.getAttribute('type');
    if (type === 'radio') await page.check(`[name=${name}][value="${value}"]`);
    else if (type === 'checkbox') await control.setChecked(value);
    else if (await page.locator(`select[name=${name}]`).count()) await control.selectOption(value);
    else await control.fill(value);
  }
  return page;
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(`[name=${button}]`)]);
  return readFileSync(await file.path());
}
