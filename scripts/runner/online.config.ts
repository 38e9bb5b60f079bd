import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

/** The online tests that take minutes, or need more than Node and a browser. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['test/online/*.slow.ts'],
    globalSetup: 'test/online/certificate.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
