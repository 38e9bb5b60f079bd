import type { StorybookConfig } from '@storybook/web-components-vite';
import { writeManifest } from '../scripts/build/manifest.js';

writeManifest('build/custom-elements.json');

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The `browser` field of @xstate/test names a file that its package lacks.
  viteFinal: (vite) => ({ ...vite, resolve: { ...vite.resolve, mainFields: ['module', 'main'] } }),
};

export default config;
