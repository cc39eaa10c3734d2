import { fileURLToPath } from 'node:url';
import { widgetStorybook } from './preset.js';

const source = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export default widgetStorybook({
  'tessera-esg/registry': source('../registry/index.ts'),
  'tessera-esg/kit': source('../widgets/kit/index.ts'),
});
