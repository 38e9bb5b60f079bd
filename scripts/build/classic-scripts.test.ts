import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { distFolder } from '../workspace.js';
import { arrayFrom, objectValues } from './built-ins.js';

const scripts = readdirSync(distFolder, { recursive: true }).filter((name) => /\.js$/.test(name));

test.each(scripts)('%s has nothing that a minifier or Prototype.js breaks', (name) => {
  const code = readFileSync(join(distFolder, name), 'utf8');
  expect(code.match(/\b(Array\.from|Object\.values)\b/g)).toBeNull();
  expect(
    JSON.stringify(parseAst(code), (_, value) => (typeof value === 'bigint' ? 0 : value)).includes(
      '"TemplateLiteral"',
    ),
  ).toBe(false);
});

test.each([[new Set([1, 2])], [new Map([[1, 2]])], ['a😀'], [{ length: 2 }], [[3, 4]]])(
  'our built-ins read %o as the real ones do',
  (source) => {
    const pair = (...args) => args;
    expect(arrayFrom(source)).toStrictEqual(Array.from(source));
    expect(arrayFrom(source, pair)).toStrictEqual(Array.from(source, pair));
    expect(objectValues(source)).toStrictEqual(Object.values(source));
  },
);
