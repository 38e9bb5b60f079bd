import type { StorybookConfig } from '@storybook/web-components-vite';
import { virtualModules } from '../scripts/build/virtual-modules.js';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({
    ...vite,
    plugins: [...(vite.plugins ?? []), virtualModules()],
    // The `browser` field of @xstate/test names a file that its package lacks.
    resolve: { ...vite.resolve, mainFields: ['module', 'main'] },
  }),
};

export default config;
