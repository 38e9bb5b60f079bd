import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { elementTags, root } from '../../scripts/workspace.js';

const scratch = mkdtempSync(join(tmpdir(), 'deerstalker-package-'));
const clone = join(scratch, 'clone');
const app = join(scratch, 'app');
const installed = join(app, 'node_modules', 'deerstalker');

async function run(cwd, program, ...args) {
  const shell = program === 'npm' && process.platform === 'win32';
  const { stdout } = await promisify(execFile)(program, args, { cwd, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const runModule = (code) => run(app, process.execPath, '--input-type=module', '--eval', code);

const isInFreshClone = (path) =>
  basename(path) !== 'node_modules' &&
  !['.git', 'dist', 'lib', 'build'].includes(relative(root, path));

beforeAll(async () => {
  cpSync(root, clone, { recursive: true, filter: isInFreshClone });
  const tarball = await run(clone, 'npm', 'pack', '--silent');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  await run(app, 'npm', 'install', '--no-audit', '--no-fund', join(clone, tarball));
  rmSync(clone, { recursive: true });
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the installed core plays a game of Clue in Node, and its record replays', async () => {
  const printed = await runModule(`
    import { createMatch, createBot, replayMatch, clue } from 'deerstalker/core';
    const match = createMatch(clue, { players: 4, seed: 'monday' });
    const bots = [0, 1, 2, 3].map((seat) => createBot(clue, { level: 'casual', seed: 'bot ' + seat }));
    while (!match.outcome) {
      const seat = match.toMove;
      match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
    }
    console.log(JSON.stringify([match.outcome, replayMatch(match.record()).outcome]));
  `);
  const [played, replayed] = JSON.parse(printed);
  expect(played).toEqual({ winners: [expect.any(Number)], reason: 'solved' });
  expect(replayed).toEqual(played);
});

test.each(['elements', ...elementTags().map((tag) => `elements/${tag}`)])(
  'importing deerstalker/%s in Node does not throw',
  async (entry) => {
    expect(await runModule(`import 'deerstalker/${entry}'; console.log('done');`)).toBe('done');
  },
);

test.each(['deerstalker', ...elementTags()])('the package holds dist/%s.js', async (name) => {
  const path = await run(
    app,
    process.execPath,
    '-p',
    `require.resolve('deerstalker/dist/${name}.js')`,
  );
  expect(readFileSync(path, 'utf8')).toContain('customElements');
});

test.each(elementTags())('a bundler keeps a bare import of elements/%s', async (tag) => {
  const input = join(app, `${tag}.js`);
  writeFileSync(input, `import 'deerstalker/elements/${tag}';`);
  const { output } = await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  expect(output[0].moduleIds).toContainEqual(expect.stringContaining(`elements/${tag}/index.js`));
  expect(output[0].code).toContain('customElements');
});

test.each(['nodenext', 'preserve'])('a consumer type-checks with module %s', async (module) => {
  cpSync(join(import.meta.dirname, 'consumer.ts'), join(app, 'consumer.ts'));
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module];
  expect(await run(app, process.execPath, tsc, ...flags, 'consumer.ts')).toBe('');
});

test('publint finds nothing to warn of', async () => {
  const { messages, pkg } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});
