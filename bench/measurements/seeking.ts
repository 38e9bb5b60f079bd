import { createBot, createMatch, formatCode, games } from '../../lib/core/index.js';
import { ensureBrowser, launchBrowser } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { SEEK_MS } from '../targets.js';

const GAMES = 10;
const SEEKS = 40;

/** The longest of some games between casual bots, at a full table. */
function longRecord(game) {
  const records = Array.from({ length: GAMES }, (_, seed) => {
    const match = createMatch(game, { players: game.players.max, seed });
    const bot = createBot(game, { level: 'casual', seed });
    for (let seat; (seat = match.toMove) !== null;)
      match.play(seat, bot.choose(match.view(seat), match.legalMoves(seat)));
    return match.record();
  });
  return records.sort((a, b) => b.moves.length - a.moves.length)[0];
}

/** Runs in the page: the time from moving the slider until the new position is laid out. */
async function seek({ moves, count }) {
  const replay = document.querySelector('game-replay');
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await rest(2500);
  const slider = replay.shadowRoot.querySelector('[type=range]');
  // From one end to the other, one back from the end, and then leaps both ways.
  const leaps = Array.from({ length: count }, (_, leap) =>
    Math.round(((leap * 0.618) % 1) * moves),
  );
  const times = [];
  for (const step of [moves, moves - 1, ...leaps]) {
    const start = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event('input'));
    await replay.updateComplete;
    replay.getBoundingClientRect();
    times.push(performance.now() - start);
    if (!replay.shadowRoot.querySelector('.prompt').textContent.includes(`Move ${step} `))
      throw new Error(`The replay did not reach move ${step}.`);
    await rest(80);
  }
  return times.sort((a, b) => a - b);
}

export async function* measure() {
  ensureBrowser();
  const browser = await launchBrowser();
  try {
    for (const game of games) {
      const record = longRecord(game);
      const server = await servePages({
        '/': `<!doctype html><script src="/dist/game-replay.js"></script><game-replay code="${formatCode(record)}"></game-replay>`,
      });
      const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
      const moves = record.moves.length;
      const times = await page
        .goto(server.url)
        .then(() => page.evaluate(seek, { moves, count: SEEKS }))
        .finally(() => server.close());
      await page.close();
      yield {
        what: `${game.id}: slowest seek in a replay`,
        value: times.at(-1),
        unit: 'ms',
        target: SEEK_MS,
        detail: `median ${times[times.length >> 1].toFixed(1)} ms of ${times.length}, in a game of ${moves} moves, with all secrets shown`,
      };
    }
  } finally {
    await browser.close();
  }
}
