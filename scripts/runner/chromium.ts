import { availableParallelism } from 'node:os';
import type { TestRunnerConfig } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from '../browser.js';
import { sharedConfig } from './shared.js';

export const chromiumConfig: TestRunnerConfig = {
  ...sharedConfig,
  concurrency: availableParallelism(),
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() })],
};
