import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { SOURCE_OF } from './build/own-exports.mjs';
import { root } from './run.mjs';

export const REFERENCE = path.join(root, 'docs/widget-reference.md');

export async function currentReference() {
  const load = async (file) =>
    (await runnerImport(path.join(root, file), { root, resolve: { alias: SOURCE_OF } })).module;
  const { builtInWidgets } = await load('widgets/index.ts');
  const { widgetReference } = await load('stories/reference.ts');
  const style = await resolveConfig(REFERENCE);
  return format(widgetReference(builtInWidgets), { ...style, parser: 'markdown' });
}

if (path.basename(process.argv[1] ?? '') === 'widget-reference.mjs') {
  writeFileSync(REFERENCE, await currentReference());
  console.log(`Wrote ${path.relative(root, REFERENCE)}`);
}
