import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { widgetIndexer, widgetStories } from './widget-indexer.js';

const registry = fileURLToPath(new URL('../registry/index.ts', import.meta.url));

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../widgets/*/definition.ts'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: { reactDocgen: false },
  experimental_indexers: (others = []) => [widgetIndexer, ...others],
  viteFinal: (vite) =>
    mergeConfig(vite, {
      esbuild: { jsx: 'automatic' },
      resolve: { alias: { 'tessera-esg/registry': registry } },
      // Vite cannot scan stories that exist only in memory for what they import.
      optimizeDeps: {
        include: [
          'react',
          'react-dom',
          'react/jsx-dev-runtime',
          '@visx/visx',
          'd3',
          'date-fns',
          'yup',
        ],
      },
      plugins: [widgetStories()],
    }),
};

export default config;
