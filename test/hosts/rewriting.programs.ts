import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { ensurePackages } from '../../scripts/debian.js';
import { distFolder } from '../../scripts/workspace.js';
import { samples, visit } from './host.js';
import { advance, lookOf, play, playable } from './play.js';

const PROTOTYPE = '/usr/share/javascript/prototype/prototype-1.7.js';
const MINIFIER = '/usr/share/php/MatthiasMullie/Minify/autoload.php';

beforeAll(() =>
  ensurePackages(['libjs-prototype', 'php-cli', 'php-matthiasmullie-minify'], () =>
    [PROTOTYPE, MINIFIER, '/usr/bin/php'].every(existsSync),
  ),
);

function minified(name: string) {
  const program = 'require $argv[1]; echo (new MatthiasMullie\\Minify\\JS($argv[2]))->minify();';
  const args = ['-r', program, MINIFIER, join(distFolder, name)];
  return execFileSync('php', args, { encoding: 'utf8', maxBuffer: 1e7 });
}

test('a cache plugin’s minifier changes no string or pattern of any script', async () => {
  const normal = async (code) =>
    (await transform(code, { minify: true, legalComments: 'none' })).code;
  for (const name of ['deerstalker.js', 'online.js']) {
    const [before, after] = [readFileSync(join(distFolder, name), 'utf8'), minified(name)];
    const spaces = async (code) => (await normal(code)).split(' ').length;
    expect(await spaces(after), name).toBe(await spaces(before));
  }
});

describe.each(samples)('<$tag>', (sample) => {
  const { tag, script, markup, isGame } = sample;
  const played = async (page) => {
    await play(page, sample);
    if (!isGame) await advance(page, sample);
    return lookOf(page.locator(tag));
  };

  test('shows the same picture and text after a cache plugin’s minifier', async () => {
    const pages = { '/min.js': minified(`${tag}.js`), '/es.js': minified('languages/es.js') };
    const again = '<script src="/min.js"></script><script src="/es.js"></script>';
    const spanish = `${script}<script src="/dist/languages/es.js"></script>`;
    for (const lang of ['en', 'es']) {
      const element = markup({ ...playable(sample), lang });
      const plain = await played(await visit(spanish + element));
      expect(await played(await visit(again + element, { pages }))).toEqual(plain);
    }
  });

  describe('beside Prototype.js 1.7', () => {
    const prototype = '<script src="/prototype.js"></script>';
    const open = (element) =>
      visit(prototype + script + element, {
        pages: { '/prototype.js': readFileSync(PROTOTYPE, 'utf8') },
      });

    test('plays as it does anywhere', async () => {
      const element = markup(playable(sample));
      const plain = await played(await visit(script + element));
      expect(await played(await open(element))).toEqual(plain);
    });

    if (!isGame) return;
    test('experts play the same game to its end', async () => {
      const element = markup({ players: 'expert, expert, expert', pace: 'instant' });
      const ending = async (page) => {
        const scene = page.locator('[part=ending]');
        await scene.evaluate((each) => each.getRootNode().host.updateComplete, null, {
          timeout: 100_000,
        });
        return scene.innerText();
      };
      expect(await ending(await open(element))).toBe(await ending(await visit(script + element)));
    });
  });
});
