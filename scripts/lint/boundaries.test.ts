import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../workspace.js';

const eslint = new ESLint({ cwd: root });

async function brokenRules(folder, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${folder}/any.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['core/src/games/clue', '../../match/index.js'],
  ['core/src/games/clue', '../../deduction/index.js'],
  ['core/src/games', './clue/index.js'],
  ['elements/src/clue-board', '@deerstalker/core/clue'],
  ['elements/src/clue-board', '../table/seats.js'],
  ['elements/src/table', '@deerstalker/core/engine'],
])('%s may import %s', async (folder, specifier) => {
  expect(await brokenRules(folder, `import '${specifier}';`)).toEqual([]);
});

test.each([
  ['core/src/games/clue', '../moriarty/index.js'],
  ['core/src/games/clue', '../index.js'],
  ['core/src/deduction', '../games/clue/cards.js'],
  ['core/src/match', '@deerstalker/core/clue'],
  ['core/src', '@deerstalker/elements'],
  ['elements/src/clue-board', '@deerstalker/core'],
  ['elements/src/clue-board', '../../../core/src/games/clue/index.js'],
  ['elements/src/clue-board', '../../../../site/snippet.js'],
  ['elements/src/table', '@deerstalker/core/clue'],
  ['elements/src/table', '../clue-board/index.js'],
])('%s may not import %s', async (folder, specifier) => {
  expect(await brokenRules(folder, `export * from '${specifier}';`)).toEqual([
    'deerstalker/import-direction',
  ]);
});

test('a translation may import the types of an element, and nothing else of it', async () => {
  const rulesFor = (kind) =>
    brokenRules(
      'elements/src/languages/es',
      `import ${kind} { Key } from '../../clue-board/words.js'; export type Own = Key;`,
    );
  expect(await rulesFor('type')).toEqual([]);
  expect(await rulesFor('')).toEqual(['deerstalker/import-direction']);
});

test.each(['Date.now()', 'performance.now()', 'Math.random()', 'document.title', 'setTimeout'])(
  'the core may not use %s',
  async (expression) => {
    expect(await brokenRules('core/src/match', `export const it = ${expression};`)).toEqual([
      expect.stringMatching(/^no-restricted-/),
    ]);
  },
);
