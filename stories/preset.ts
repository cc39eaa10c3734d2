import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { storyFile, widgetIndexer, widgetStories } from './widget-indexer.js';

/** Vite cannot scan stories that exist only in memory for what they import. */
const LIBRARIES = [
  '@storybook/addon-docs/blocks',
  'd3',
  'date-fns',
  'papaparse',
  'react',
  'react-dom',
  'react/jsx-dev-runtime',
  'yup',
];

interface Settings {
  alias?: Record<string, string>;
  /** What the views import. Listing one saves a reload when it is first needed. */
  libraries?: string[];
}

/** A Storybook of the widgets in `widgets/`, beside the folder of the configuration. */
export function widgetStorybook({ alias = {}, libraries = [] }: Settings = {}): StorybookConfig {
  return {
    framework: '@storybook/react-vite',
    stories: ['../widgets/*/@(definition|stories).ts'],
    addons: ['@storybook/addon-docs'],
    core: { disableTelemetry: true, disableWhatsNewNotifications: true },
    features: { sidebarOnboardingChecklist: false, interactions: false, viewport: false },
    typescript: { reactDocgen: false },
    previewAnnotations: (others = []) => [...others, storyFile('annotations.ts')],
    experimental_indexers: (others = []) => [widgetIndexer(alias), ...others],
    viteFinal: (vite) =>
      mergeConfig(vite, {
        esbuild: { jsx: 'automatic' },
        resolve: { alias },
        optimizeDeps: {
          include: [...LIBRARIES, ...libraries],
          exclude: ['tessera-esg'],
        },
        plugins: [widgetStories(alias)],
      }),
  };
}
