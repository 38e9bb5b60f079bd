import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.browser.ts'];

/** What the core may use of its host: the same in Node and in every browser. */
const portable = [
  'AbortController',
  'AbortSignal',
  'crypto',
  'structuredClone',
  'TextEncoder',
  'TextDecoder',
  'atob',
  'btoa',
];
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !portable.includes(name),
);
const replayable =
  'The core has no DOM, clock or unseeded randomness: a record must replay anywhere.';
const inexact = 'Its last digit may differ between engines. Use engine/arithmetic.ts.';
const arrayEntries = {
  selector: 'CallExpression[arguments.length=0][callee.property.name="entries"]',
  message: 'In a page with Prototype.js, an array’s entries() gives no indexes.',
};
const inexactMath = {
  selector:
    'MemberExpression[object.name="Math"][property.name=/^(exp|log|pow|hypot|cbrt|a?(sin|cos|tan))/]',
  message: inexact,
};
const inexactPower = {
  selector: 'BinaryExpression[operator="**"]:not([left.raw="2"]):not([right.raw="2"])',
  message: inexact,
};

export default defineConfig(
  globalIgnores(['dist/', 'lib/', 'build/', 'packages/server/{lib,site}/']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [tseslint.configs.strict] },
  {
    files: ['packages/*/src/**/*.ts', '{site,scripts,bench}/**/*.ts'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/{core,elements}/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': ['error', arrayEntries],
    },
  },
  {
    files: ['packages/core/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'globalThis', ...hostGlobals].map((name) => ({ name, message: replayable })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: replayable },
      ],
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(node:|lit$|lit/|@lit/)', message: replayable }] },
      ],
    },
  },
  {
    files: ['packages/core/src/{games,deduction}/**/*.ts'],
    ignores: tests,
    rules: { 'no-restricted-syntax': ['error', arrayEntries, inexactMath, inexactPower] },
  },
  {
    files: ['packages/elements/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^@deerstalker/core',
              importNames: ['createMatch', 'Match'],
              message: 'An element plays through a Session, and never touches a match.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['packages/elements/src/**/*.ts', 'stories/**/*.ts', 'site/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended'], litA11y.configs.recommended],
    settings: { wc: { elementBaseClasses: ['LitElement'] } },
  },
  {
    files: [...tests, '**/test/**/*.ts'],
    rules: {
      // Chai asserts with properties, and a test that finds nothing fails by itself.
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
