import { formatCode, games, type Game, type MatchRecord } from 'deerstalker/core';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { playBots, seatsOf } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { DESKTOP, openPage, type PageElement } from '../page.js';
import { largest, median } from '../ranking.js';
import { SEEK_MS } from '../targets.js';

const GAMES = 10;
const SEEKS = 40;

/** The longest of some games between casual bots, at a full table. */
function longRecord(game: Game): MatchRecord {
  const seats = seatsOf('casual', game.players.max);
  const records = Array.from({ length: GAMES }, (_, round) =>
    playBots(game, { seats, seed: `${round}` }).record(),
  );
  return largest(records, ({ moves }) => moves.length);
}

/** Runs in the page: the time from moving the slider until the new position is laid out. */
async function seek({ moves, count }: { moves: number; count: number }): Promise<number[]> {
  const replay = document.querySelector('game-replay') as PageElement;
  const rest = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  await rest(2500);
  const slider = replay.shadowRoot.querySelector('[type=range]') as HTMLInputElement;
  // From one end to the other, one back from the end, and then leaps both ways.
  const leaps = Array.from({ length: count }, (_, leap) =>
    Math.round(((leap * 0.618) % 1) * moves),
  );
  const times: number[] = [];
  for (const step of [moves, moves - 1, ...leaps]) {
    const start = performance.now();
    slider.value = `${step}`;
    slider.dispatchEvent(new Event('input'));
    await replay.updateComplete;
    replay.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!replay.shadowRoot.querySelector('.prompt')?.textContent.includes(`Move ${step} `))
      throw new Error(`The replay did not reach move ${step}.`);
    await rest(80);
  }
  return times;
}

export async function* measure(): AsyncGenerator<Figure> {
  ensureBrowser();
  const browser = await launchBrowser();
  try {
    for (const game of games) {
      const record = longRecord(game);
      const server = await servePages({
        '/': `<!doctype html><script src="/dist/game-replay.js"></script><game-replay code="${formatCode(record)}"></game-replay>`,
      });
      const page = await openPage(browser, DESKTOP);
      const moves = record.moves.length;
      const times = await page
        .goto(server.url)
        .then(() => page.evaluate(seek, { moves, count: SEEKS }))
        .finally(() => server.close());
      await page.close();
      yield {
        what: `${game.id}: slowest seek in a replay`,
        value: Math.max(...times),
        unit: 'ms',
        target: SEEK_MS,
        detail: `median ${median(times, Number).toFixed(1)} ms of ${times.length}, in a game of ${moves} moves, with all secrets shown`,
      };
    }
  } finally {
    await browser.close();
  }
}
