import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOURCE_OF } from '../scripts/build/own-exports.mjs';
import { widgetIndexer, widgetStories } from './widget-indexer';

test('a definition that cannot be loaded becomes one story, which gives the reason', async () => {
  // Inside the project, where its imports resolve.
  await mkdir('.cache', { recursive: true });
  const root = path.resolve(await mkdtemp('.cache/stories-'));
  onTestFinished(() => rm(root, { recursive: true }));
  const file = path.join(root, 'widgets/waffle/definition.ts');
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(
    file,
    `import { defineWidget } from 'tessera-esg/registry';
    export default defineWidget({ type: 'waffle', version: 2 });`,
  );
  const entries = await widgetIndexer(SOURCE_OF).createIndex(file, { makeTitle: String });
  expect(entries).toMatchObject([{ title: 'Not loaded/waffle', exportName: 'Typical' }]);

  const plugin = widgetStories(SOURCE_OF);
  plugin.configResolved({ root });
  expect(await plugin.load(`\0${entries[0].importPath}`)).toContain('no migration from version 1');
});
