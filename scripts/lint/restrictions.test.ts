import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../workspace.js';

const eslint = new ESLint({ cwd: root });

async function brokenRules(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${folder}/any.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each(['Date.now()', 'performance.now()', 'Math.random()', 'document.title', 'setTimeout'])(
  'the core may not use %s',
  async (expression) => {
    expect(await brokenRules('core/src/engine', `export const it = ${expression};`)).toEqual([
      expect.stringMatching(/^no-restricted-/),
    ]);
  },
);

test.each([
  ["export { createMatch } from '@deerstalker/core/engine';", ['no-restricted-imports']],
  ["export type { Match } from '@deerstalker/core/engine';", ['no-restricted-imports']],
  ["export type { MatchRecord } from '@deerstalker/core/engine';", []],
])('an element never touches a match: %s', async (code, rules) => {
  expect(await brokenRules('elements/src/table', code)).toEqual(rules);
});

test.each(['Math.exp(1)', 'Math.log2(3)', '0.7 ** 3'])(
  'a bot may not use %s',
  async (expression) => {
    expect(await brokenRules('core/src/games', `export const it = ${expression};`)).toEqual([
      'no-restricted-syntax',
    ]);
  },
);
