import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../scripts/workspace.js';
import { codeBlocksOf } from './doc-code.js';

const [seating, measuring, bot] = codeBlocksOf('bots.md').map(({ code }) => code);

// Inside the package, Node resolves its own name to the build.
mkdirSync(join(root, 'build'), { recursive: true });
const folder = mkdtempSync(join(root, 'build', 'bot-guide-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(code) {
  writeFileSync(join(folder, 'sleuth.js'), transformSync(bot, { loader: 'ts' }).code);
  const asJson = 'console.log = (value) => process.stdout.write(JSON.stringify(value));';
  writeFileSync(join(folder, 'main.js'), `${asJson}\n${code}`);
  return execFileSync(process.execPath, [join(folder, 'main.js')], { encoding: 'utf8' });
}

test('the guide’s bot beats casual, by as much as the guide says', () => {
  const { sleuth, ...rivals } = JSON.parse(run(measuring));
  const highest = Math.max(...Object.values(rivals).map(({ interval }) => interval[1]));
  expect(sleuth.interval[0]).toBeGreaterThan(highest);
  expect(readFileSync(join(root, 'docs', 'bots.md'), 'utf8')).toContain(
    `wins ${sleuth.wins} of these ${sleuth.games} games`,
  );
});

test('the guide’s registration runs, on a server too', () => {
  expect(run(`${seating}console.log('done');`)).toBe('"done"');
});
