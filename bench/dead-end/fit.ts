// `npx tsx bench/dead-end/fit.ts [games] [series]` improves the weights of 13 Dead End Drive's
// expert, from where they stand, and writes them to its `weights.ts`.
import { writeFileSync } from 'node:fs';
import { Random } from '../../packages/core/src/engine/index.js';
import { bots } from '../../packages/core/src/games/dead-end/bots/index.js';
import { OUTPUT, ROWS } from '../../packages/core/src/games/dead-end/bots/network.js';
import { INPUT_WEIGHTS } from '../../packages/core/src/games/dead-end/bots/weights.js';
import { learn, positionOf, type Episode } from './learning.js';
import { playForTraining } from './training-game.js';

const FILE = new URL('../../packages/core/src/games/dead-end/bots/weights.ts', import.meta.url);
/** `e` is an expert and `c` a casual bot. The baseline is left out, to be a fair test. */
const TABLES = 'eccc eccc eccc eccc eccc ecc ecec eeee ee ec'.split(' ');
const RATE = { first: 0.004, last: 0.0004 };
/** In episodes: how many are kept, how many come before any learning, and how many make a step. */
const [MEMORY, WARM_UP, BATCH] = [8000, 450, 32];

function writeWeights(): void {
  const list = (row: Float64Array): string =>
    `[${Array.from(row, (weight) => Math.round(100 * weight)).join(', ')}]`;
  const rows = Object.keys(INPUT_WEIGHTS).map(
    (name, at) => `  ${name}: ${list(ROWS[at] as Float64Array)},`,
  );
  const lines = [
    '// Written by bench/dead-end/fit.ts, in hundredths. Each column is one hidden unit.',
    'export const INPUT_WEIGHTS = {',
    ...rows,
    '};',
    `export const OUTPUT_WEIGHTS = ${list(OUTPUT)};`,
  ];
  writeFileSync(FILE, `${lines.join('\n')}\n`);
}

const [asked = '5000', series = 'fit'] = process.argv.slice(2);
const games = Number(asked);
if (!Number.isInteger(games) || games < 1) throw new Error(`"${asked}" is not a count of games.`);
const random = Random.seeded(series);
const memory: Episode[] = [];
let episodes = 0;
for (let game = 1; game <= games; game++) {
  const table = [...(TABLES[game % TABLES.length] as string)].map((letter) =>
    letter === 'e' ? bots.expert : bots.casual,
  );
  const experts = table.flatMap((bot, seat) => (bot === bots.expert ? seat : []));
  const { views, winner } = playForTraining(table, experts, `${series} ${game}`);
  for (const seat of experts) {
    const positions = views.filter((view) => view.seat === seat).map(positionOf);
    memory[episodes++ % MEMORY] = { positions, won: winner === seat };
  }
  if (game % 2 === 0 && episodes > WARM_UP) {
    const batch = Array.from({ length: BATCH }, () => random.pick(memory));
    learn(batch, RATE.first * (RATE.last / RATE.first) ** (game / games));
  }
  if (game % 1000 === 0) console.log(`${game} of ${games} games`);
}
writeWeights();
