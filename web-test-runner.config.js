import { availableParallelism } from 'node:os';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from './scripts/browser.js';
import { sharedConfig } from './scripts/runner/config.js';

export default {
  ...sharedConfig,
  concurrency: availableParallelism(),
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() })],
};
