import { preview } from 'vite';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { buildClassicScripts } from '../../scripts/build/classic-scripts.js';
import { buildSite, siteConfig } from '../../scripts/build/site.js';
import type { Figure } from '../figure.js';
import { openPage } from '../page.js';
import { median } from '../ranking.js';
import { TENFOLD_WORKSHEETS } from '../targets.js';

const ROUNDS = 3;

interface Run {
  ms: number;
  /** How often the progress bar moved. */
  steps: number;
}

/** Runs in the page: from the press of "Make the set" until it is drawn. */
async function makeSet(): Promise<Run> {
  const start = performance.now();
  const steps = new Set();
  (document.querySelector('[name=make]') as HTMLElement).click();
  while (!document.querySelector('[name=csv]')) {
    steps.add(document.querySelector('progress')?.value);
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return { ms: performance.now() - start, steps: steps.size };
}

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  await buildSite(await buildClassicScripts());
  const server = await preview({ ...siteConfig, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const runs: Record<30 | 300, Run[]> = { 30: [], 300: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const count of [30, 300] as const) {
        const page = await openPage(browser);
        await page.goto(`${server.resolvedUrls?.local[0]}teach.html?lang=en`);
        await page.check('[name=level][value="3"]');
        await page.fill('[name=seed]', `round ${round}`);
        await page.fill('[name=count]', `${count}`);
        runs[count].push(await page.evaluate(makeSet));
        await page.close();
      }
    }
    const few = median(runs[30], ({ ms }) => ms);
    const many = median(runs[300], ({ ms }) => ms);
    yield {
      what: 'worksheets: time for 300, against 30',
      value: many.ms / few.ms,
      unit: 'times',
      target: TENFOLD_WORKSHEETS,
      detail: `${many.ms.toFixed(0)} ms and ${few.ms.toFixed(0)} ms at level 3, median of ${ROUNDS}; the progress bar moved ${many.steps} times`,
    };
  } finally {
    await browser.close();
    await server.close();
  }
}
