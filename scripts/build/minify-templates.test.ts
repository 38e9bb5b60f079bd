import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { elementsSource } from '../workspace.js';
import { minifyTemplates } from './minify-templates.js';

const plugin = minifyTemplates();
const context = { error: (message) => expect.unreachable(message) };
const minify = async (code, id = 'module.ts') =>
  (await plugin.transform.call(context, code, id))?.code ?? code;

test('a run of white space becomes one space, and none between words is lost', async () => {
  expect(await minify('html`<p>\n  ${a}\n  ${b} <b>c</b>\n</p>`')).toBe(
    'html`<p> ${a} ${b} <b>c</b> </p>`',
  );
});

test('minifying changes nothing but white space and quotes in any template of the elements', async () => {
  const squeeze = (code) => code.replace(/[\s"]/g, '');
  const files = readdirSync(elementsSource, { recursive: true }).filter(
    (file) => file.endsWith('.ts') && !file.endsWith('.test.ts'),
  );
  for (const file of files) {
    const source = readFileSync(join(elementsSource, file), 'utf8');
    expect(squeeze(await minify(source, file)), file).toBe(squeeze(source));
  }
});
