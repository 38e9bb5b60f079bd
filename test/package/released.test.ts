// `released.json` lists what users may rely on. A release adds to it, and nothing is taken out.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/workspace.js';
import released from './released.json';

// Inside a package, Node and TypeScript resolve its own name through its `exports`.
const importer = join(root, 'user.ts');
const { resolve } = createRequire(importer);
const options = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };

function declarationsOf(entry) {
  const { resolvedModule } = ts.resolveModuleName(
    `deerstalker/${entry}`,
    importer,
    options,
    ts.sys,
  );
  return resolvedModule?.resolvedFileName ?? `no types for ${entry}`;
}

const entries = Object.keys(released.entryPoints);
const program = ts.createProgram(entries.map(declarationsOf), options);
const checker = program.getTypeChecker();

describe.each(Object.entries(released.entryPoints))(
  'deerstalker/%s',
  (entry, { values, types }) => {
    test('exports every released value', () => {
      const code = `console.log(JSON.stringify(Object.keys(await import('deerstalker/${entry}'))))`;
      const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
        cwd: root,
        encoding: 'utf8',
      });
      expect(JSON.parse(printed)).toEqual(expect.arrayContaining(values));
    });

    test('declares every released value and type', () => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(entry)));
      const declared = checker.getExportsOfModule(module).map(({ name }) => name);
      expect(declared).toEqual(expect.arrayContaining([...values, ...types]));
    });
  },
);

test.each(released.files)('deerstalker/%s still resolves', (file) => {
  expect(readFileSync(resolve(`deerstalker/${file}`), 'utf8')).not.toBe('');
});

test.each(Object.entries(released.elements))(
  '<%s> keeps its released attributes, events, parts and tokens',
  (tag, lists) => {
    const { modules } = JSON.parse(
      readFileSync(resolve('deerstalker/custom-elements.json'), 'utf8'),
    );
    const { path, declarations } = modules.find((each) => each.declarations[0].tagName === tag);
    expect(join(root, path)).toBe(resolve(`deerstalker/elements/${tag}`));
    for (const [kind, names] of Object.entries(lists)) {
      expect(
        declarations[0][kind].map(({ name }) => name),
        kind,
      ).toEqual(expect.arrayContaining(names));
    }
  },
);
