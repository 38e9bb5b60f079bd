import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from './browser.js';
import { run } from './run.js';
import { tally } from './tally.js';

const reports = mkdtempSync(join(tmpdir(), 'deerstalker-tests-'));
const sum = { passed: 0, failed: 0 };

/** Each runner's config writes a report to TEST_REPORT, in the shape of Vitest's. */
function runTests(name: string, command: string[]): void {
  const file = join(reports, `${name}.json`);
  const env = { ...process.env, TEST_REPORT: file };
  const exitedCleanly = run(process.execPath, command, { env });
  const json = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const report = json && { passed: json.numPassedTests, total: json.numTotalTests };
  const { passed, failed } = tally(report, exitedCleanly);
  if (!report?.total) console.error(`${name} ran no test.`);
  else if (failed > 0) console.error(`${name}: ${failed} failed, crashed or skipped.`);
  sum.passed += passed;
  sum.failed += failed;
}

function hasBrowser(): boolean {
  try {
    process.env.CHROME_PATH = ensureBrowser();
    return true;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return false;
  }
}

if (hasBrowser() && run(process.execPath, ['--import', 'tsx', 'scripts/build.ts'])) {
  runTests('vitest', ['node_modules/vitest/vitest.mjs', 'run']);
  runTests('web-test-runner', ['node_modules/@web/test-runner/dist/bin.js']);
} else {
  sum.failed += 1;
}

rmSync(reports, { recursive: true });
console.log(`\n${sum.passed} passed, ${sum.failed} failed`);
process.exitCode = sum.failed > 0 ? 1 : 0;
