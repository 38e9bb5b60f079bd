import type { Browser, Page } from 'playwright-core';
import { openPage } from './page.js';

export const PHONE = { width: 360, height: 640 };
const SLOWDOWN = 4;

/** A phone's screen, with Chromium's CPU slowed four times. */
export async function openSlowPage(browser: Browser, viewport = PHONE): Promise<Page> {
  const page = await openPage(browser, viewport);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}
