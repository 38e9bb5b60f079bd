import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

/** The host tests that need more than Node and a browser. */
export default defineConfig({
  ...base,
  test: { ...base.test, include: ['test/hosts/*.programs.ts'] },
});
