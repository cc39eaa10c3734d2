import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import nodeResolve from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { sharedChunks } from './scripts/build/chunks.mjs';
import { folderGlob } from './scripts/build/folder-glob.mjs';
import { hostModules } from './scripts/build/host-modules.mjs';
import { leanContract } from './scripts/build/lean-contract.mjs';
import { licences } from './scripts/build/licences.mjs';
import { cleanOutput, precompress } from './scripts/build/output.mjs';
import { SOURCE_OF } from './scripts/build/own-exports.mjs';
import { page, skipStyles } from './scripts/build/page.mjs';

const ENTRY = 'app/web/main.tsx';
const watching = Boolean(process.env.ROLLUP_WATCH);
const extensions = ['.mjs', '.js', '.json', '.ts', '.tsx'];

const ownExports = { name: 'own-exports', resolveId: (id) => SOURCE_OF[id] ?? null };

// The plugin's own resolver drops `sideEffects`, which would ship every Blueprint icon.
const typescript = (target) => ({ ...esbuild({ target, jsx: 'automatic' }), resolveId: undefined });

function onwarn(warning, warn) {
  const theirs = (warning.ids ?? [warning.id]).every((id) => id?.includes('node_modules'));
  if (theirs) return;
  if (['CIRCULAR_DEPENDENCY', 'UNRESOLVED_IMPORT'].includes(warning.code)) {
    throw new Error(warning.message);
  }
  warn(warning);
}

// Every upload starts a worker, so what that loads is kept small. Node takes longer over all of
// date-fns than over reading a usual file.
const isBundled = (id) => Boolean(SOURCE_OF[id]) || /^(date-fns|@babel\/runtime)/.test(id);

export const server = {
  input: { cli: 'app/server/cli/main.ts', worker: 'app/server/worker.ts' },
  external: (id, importer) => Boolean(importer) && !isBundled(id) && /^[@a-z](?!:)/i.test(id),
  treeshake: { moduleSideEffects: false },
  output: { dir: 'dist/server', format: 'es', hoistTransitiveImports: false },
  onwarn,
  plugins: [
    ownExports,
    skipStyles(),
    nodeResolve({ extensions }),
    json(),
    typescript('node20'),
    folderGlob(),
    licences(),
    cleanOutput(),
  ],
};

export const web = {
  input: { main: ENTRY },
  preserveEntrySignatures: false,
  output: {
    dir: 'dist/web',
    format: 'es',
    entryFileNames: 'assets/[name]-[hash].js',
    chunkFileNames: 'assets/[name]-[hash].js',
  },
  onwarn,
  plugins: [
    ownExports,
    replace({ preventAssignment: true, 'process.env.NODE_ENV': '"production"' }),
    hostModules(),
    skipStyles(),
    nodeResolve({
      browser: true,
      preferBuiltins: false,
      extensions,
      exportConditions: ['production'],
    }),
    commonjs(),
    json(),
    typescript('es2022'),
    folderGlob(),
    leanContract(),
    !watching && minify({ target: 'es2022' }),
    sharedChunks(ENTRY),
    page('app/web/index.html', 'app/web/opening/early.ts'),
    licences(),
    !watching && precompress(),
    cleanOutput(),
  ],
};

export default [server, web];
