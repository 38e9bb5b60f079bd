import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

/** The tests that install the package, which takes minutes and needs the registry. */
export default defineConfig({
  ...base,
  test: { ...base.test, include: ['test/package/*.slow.ts'] },
});
