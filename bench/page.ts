import type { Browser, Page } from 'playwright-core';

/** One of our elements, as code that runs in a page sees it. */
export interface PageElement extends HTMLElement {
  shadowRoot: ShadowRoot;
  updateComplete: Promise<boolean>;
}

export const DESKTOP = { width: 1200, height: 900 };

/** A page that can run the bench's functions. */
export async function openPage(browser: Browser, viewport?: typeof DESKTOP): Promise<Page> {
  const page = await browser.newPage({ viewport });
  // tsx wraps each inner function in this helper, which is not sent along with the function.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}
