import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import type { Indexer } from 'storybook/internal/types';
import type { WidgetDefinition } from 'tessera-esg/registry';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import { messages } from './messages.js';
import { generatedStories, storyName } from './story-names.js';

// Each widget folder gets a story file that exists only in memory.

type Alias = Record<string, string>;

const PREFIX = 'virtual:widget-stories/';
const INDEXED = /[\\/](definition|stories)\.ts$/;
const PACKAGE_FILE = createRequire(import.meta.url).resolve('tessera-esg/package.json');

export const storyFile = (name: string): string =>
  normalizePath(path.join(path.dirname(PACKAGE_FILE), 'stories', name));

async function exportsOf(file: string): Promise<string[]> {
  const built = await build({ entryPoints: [file], format: 'esm', metafile: true, write: false });
  return Object.values(built.metafile.outputs).flatMap((output) => output.exports);
}

interface Contents {
  id: string;
  title: string;
  generated: string[];
  /** The examples that replace no generated story. */
  own: string[];
  /** Why the definition cannot be loaded. */
  problem?: string;
}

async function readContents(folder: string, alias: Alias): Promise<Contents> {
  const { module } = await runnerImport<{ default: WidgetDefinition }>(
    path.join(folder, 'definition.ts'),
    { resolve: { alias } },
  );
  const { type, group = 'More', title } = module.default;
  const generated = generatedStories(module.default);
  const stories = path.join(folder, 'stories.ts');
  // Vite shows what is wrong with this file when one of its stories is opened.
  const examples = existsSync(stories) ? await exportsOf(stories).catch(() => []) : [];
  const own = examples.filter((name) => !generated.includes(name));
  return { id: type, title: `${group}/${title.replaceAll('/', '∕')}`, generated, own };
}

/** One file that cannot be indexed would take down all of Storybook, so a fault becomes a story. */
function contentsOf(folder: string, alias: Alias): Promise<Contents> {
  return readContents(folder, alias).catch((error: unknown) => {
    const id = path.basename(folder);
    const problem = messages.badDefinition(
      id,
      error instanceof Error ? error.message : String(error),
    );
    return { id, title: `${messages.notLoaded}/${id}`, generated: ['Typical'], own: [], problem };
  });
}

/** Each of the two files lists its own stories, so that Storybook follows an edit to either. */
export function widgetIndexer(alias: Alias): Indexer {
  return {
    test: INDEXED,
    async createIndex(file) {
      const folder = path.dirname(file);
      const { id, title, generated, own, problem } = await contentsOf(folder, alias);
      const isDefinition = file.endsWith('definition.ts');
      if (problem && isDefinition) console.warn(problem);
      return (isDefinition ? generated : own).map((exportName) => ({
        type: 'story',
        importPath: PREFIX + path.basename(folder),
        metaId: id,
        title,
        exportName,
        name: storyName(exportName),
        tags: isDefinition ? [exportName === 'Typical' ? 'autodocs' : 'generated'] : [],
      }));
    },
  };
}

export function widgetStories(alias: Alias): Plugin {
  let widgets = '';
  return {
    name: 'widget-stories',
    configResolved({ root }) {
      widgets = path.join(root, 'widgets');
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    // An edit may add or remove a story, so the file in memory is written again.
    hotUpdate({ file, modules }) {
      const { moduleGraph } = this.environment;
      const stories = moduleGraph.getModuleById(`\0${PREFIX}${path.basename(path.dirname(file))}`);
      if (!stories || !INDEXED.test(file)) return undefined;
      moduleGraph.invalidateModule(stories);
      return [...modules, stories];
    },
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const folder = path.join(widgets, id.slice(PREFIX.length + 1));
      const { generated, own, problem, ...meta } = await contentsOf(folder, alias);
      if (problem) {
        return [
          `import { problemStory } from ${JSON.stringify(storyFile('stories-of.tsx'))};`,
          `export default ${JSON.stringify(meta)};`,
          `export const Typical = problemStory(${JSON.stringify(problem)});`,
        ].join('\n');
      }
      const [definition, stories] = ['definition.ts', 'stories.ts'].map((name) => {
        const file = normalizePath(path.join(folder, name));
        return existsSync(file) && JSON.stringify(file);
      });
      return [
        `import widget from ${definition};`,
        stories ? `import * as examples from ${stories};` : 'const examples = {};',
        `import { storiesOf } from ${JSON.stringify(storyFile('stories-of.tsx'))};`,
        'const { meta, story } = storiesOf(widget, { ...examples });',
        `export default { ...meta, ...${JSON.stringify(meta)} };`,
        ...[...generated, ...own].map((name) => `export const ${name} = story('${name}');`),
      ].join('\n');
    },
  };
}
