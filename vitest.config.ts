import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { virtualModules } from './scripts/build/virtual-modules.js';

const report = process.env.TEST_REPORT;

export default defineConfig({
  plugins: [virtualModules()],
  test: {
    include: [
      'packages/{core,testing}/**/*.test.ts',
      'test/**/*.test.ts',
      '{scripts,bench}/**/*.test.ts',
    ],
    allowOnly: !report,
    maxWorkers: availableParallelism(),
    reporters: report ? ['default', ['json', { outputFile: report }]] : ['default'],
    // These only catch a hang: speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
