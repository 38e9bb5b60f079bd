import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import {
  defaultReporter,
  type Reporter,
  type TestResult,
  type TestRunnerConfig,
  type TestRunnerPlugin,
  type TestSuiteResult,
} from '@web/test-runner';
import { runnerImport } from 'vite';
import { root } from '../workspace.js';

const report = process.env.TEST_REPORT;

/** axe-core has no ES module. This lets a test write `import axe from 'axe-core'`. */
const axeAsModule: TestRunnerPlugin = {
  name: 'axe-as-module',
  transform: ({ path, body }) =>
    path.endsWith('/axe-core/axe.js') ? `${body}\nexport default window.axe;` : undefined,
};

let inNode: Promise<{ module: { playSeed(payload: unknown): unknown } }> | undefined;

/** Lets a test compare a game in its browser with the same game in Node. */
const playInNode: TestRunnerPlugin = {
  name: 'play-in-node',
  async executeCommand({ command, payload }) {
    if (command !== 'play-in-node') return undefined;
    inNode ??= runnerImport(join(root, 'test', 'conformance', 'seeded-game.ts'), { root });
    return (await inNode).module.playSeed(payload);
  },
};

const testsIn = (suite?: TestSuiteResult): TestResult[] =>
  suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : [];

/** Hands the counts to `npm test`. */
const countReporter = (file: string): Reporter => ({
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap((session) => testsIn(session.testResults));
    const numPassedTests = tests.filter((test) => test.passed).length;
    writeFileSync(file, JSON.stringify({ numPassedTests, numTotalTests: tests.length }));
  },
});

/** What the browser tests need in any browser. */
export const sharedConfig: TestRunnerConfig = {
  rootDir: root,
  // The longest file starts first, and the rest run beside it.
  files: [
    'test/table/paths.browser.ts',
    'packages/elements/src/**/*.test.ts',
    'test/**/*.browser.ts',
  ],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: join(root, 'tsconfig.json') }),
    axeAsModule,
    playInNode,
  ],
  reporters: [defaultReporter(), ...(report ? [countReporter(report)] : [])],
  // These only catch a hang: speed is measured by `npm run bench`.
  testFramework: { config: { timeout: 120_000, forbidOnly: Boolean(report) } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
};
