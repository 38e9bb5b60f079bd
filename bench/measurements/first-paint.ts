import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from 'deerstalker/core';
import type { Browser } from 'playwright-core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { root } from '../../scripts/workspace.js';
import type { Figure } from '../figure.js';
import { median } from '../ranking.js';
import { openSlowPage } from '../slow-phone.js';
import { FIRST_PAINT, targetsOf, TEN_ELEMENTS } from '../targets.js';

const VISITS = 7;
const VIEWER = join(root, 'node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer');
const CHESS_GAME =
  '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O';

/** Runs in the page, before any script is fetched: logs the time until the frame that first has a board is painted. */
function watch(): void {
  const start = performance.now();
  const look = (): void => {
    const seen = document.querySelector('#seen')?.shadowRoot;
    if (!(seen ?? document).querySelector('.board > *, cg-board piece'))
      return void requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.log(performance.now() - start);
    port2.postMessage(0);
  };
  requestAnimationFrame(look);
}

const pageWith = (body: string): string =>
  `<!doctype html><meta name="viewport" content="width=device-width"><script>(${watch})()</script>${body}`;

const VIEWER_PAGE = pageWith(`<link rel="stylesheet" href="/viewer.css"><div id="chess"></div>
<script type="module">
  import start from '/viewer.js';
  start(document.querySelector('#chess'), { pgn: '${CHESS_GAME}' });
</script>`);

function gamePage(tag: string, count: number): string {
  const elements = Array.from(
    { length: count },
    (_, at) =>
      `<${tag} ${at ? '' : 'id="seen"'} players="You, casual, casual, casual" seed="post ${at}"></${tag}><p>Text`,
  );
  return pageWith(`<script src="/dist/${tag}.js"></script>${elements.join('')}`);
}

async function timeOf(browser: Browser, url: string): Promise<number> {
  const page = await openSlowPage(browser);
  const [logged] = await Promise.all([
    page.waitForEvent('console', (line) => line.type() === 'log'),
    page.goto(url),
  ]);
  await page.close();
  return Number(logged.text());
}

export async function* measure(): AsyncGenerator<Figure> {
  const tags = games.map((game) => targetsOf(game).tag);
  const pages: Record<string, string> = { '/viewer': VIEWER_PAGE };
  for (const tag of tags)
    for (const count of [1, 10]) pages[`/${tag}-${count}`] = gamePage(tag, count);
  ensureBrowser();
  const browser = await launchBrowser();
  const server = await servePages({
    ...pages,
    '/viewer.js': readFileSync(`${VIEWER}.min.js`, 'utf8'),
    '/viewer.css': readFileSync(`${VIEWER}.css`, 'utf8'),
  });
  const times = new Map(Object.keys(pages).map((path): [string, number[]] => [path, []]));
  try {
    // The pages take turns, so that other load on the machine slows all alike.
    for (let visit = 0; visit < VISITS; visit++)
      for (const [path, own] of times) own.push(await timeOf(browser, server.url + path.slice(1)));
  } finally {
    server.close();
    await browser.close();
  }
  const ratio = (ours: string, theirs: string): Pick<Figure, 'value' | 'unit' | 'detail'> => {
    const [one, other] = [ours, theirs].map((path) => median(times.get(path) ?? [], Number)) as [
      number,
      number,
    ];
    const detail = `${one.toFixed(0)} ms against ${other.toFixed(0)}; medians of ${VISITS} visits`;
    return { value: one / other, unit: 'times', detail };
  };
  for (const tag of tags) {
    yield {
      what: `${tag}: from script to a painted board, against pgn-viewer`,
      target: FIRST_PAINT,
      ...ratio(`/${tag}-1`, '/viewer'),
    };
    yield {
      what: `${tag}: the same with ten on the page, against one`,
      target: TEN_ELEMENTS,
      ...ratio(`/${tag}-10`, `/${tag}-1`),
    };
  }
}
