import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { root, run } from '../run.mjs';

// What plugin projects import. The kit and the conformance suite only ever go through a bundler,
// so they ship as source with declarations. Node itself loads the two below.

rmSync(`${root}/dist/package`, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { registry: 'registry/index.ts', storybook: 'stories/preset.ts' },
  outdir: 'dist/package',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.json']);
