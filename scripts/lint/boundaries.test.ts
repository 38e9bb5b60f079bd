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
