import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Indexer } from 'storybook/internal/types';
import { normalizePath, type Plugin } from 'vite';

// Each widget folder gets a story file that exists only in memory.

const PREFIX = 'virtual:widget-stories/';
const STORIES = ['Typical', 'Smallest', 'Gaps', 'Negatives', 'LongLabels', 'ManyRows'];

const fileAt = (relative: string): string =>
  JSON.stringify(normalizePath(fileURLToPath(new URL(relative, import.meta.url))));

export const widgetIndexer: Indexer = {
  test: /definition\.ts$/,
  createIndex: async (file) => {
    const folder = path.basename(path.dirname(file));
    return STORIES.map((exportName) => ({
      type: 'story',
      importPath: `${PREFIX}${folder}`,
      title: `Widgets/${folder}`,
      exportName,
    }));
  },
};

export function widgetStories(): Plugin {
  return {
    name: 'widget-stories',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const folder = id.slice(PREFIX.length + 1);
      return [
        `import widget from ${fileAt(`../widgets/${folder}/definition.ts`)};`,
        `import { storiesOf } from ${fileAt('./stories-of.tsx')};`,
        'const stories = storiesOf(widget);',
        `export default { title: 'Widgets/${folder}', ...stories.meta };`,
        ...STORIES.map((name) => `export const ${name} = stories.${name};`),
      ].join('\n');
    },
  };
}
