import { fileURLToPath } from 'node:url';
import { widgetStorybook } from './preset.js';

const source = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export default widgetStorybook({
  alias: {
    'tessera-esg/registry': source('../registry/index.ts'),
    'tessera-esg/kit': source('../widgets/kit/index.ts'),
  },
  libraries: [
    '@visx/visx',
    'plotly.js/lib/core',
    'plotly.js/lib/sankey',
    'plotly.js/lib/scatterpolar',
    'react-plotly.js/factory',
  ],
});
