import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { CONTRACT_VERSION } from 'tessera-esg/registry';
import hostModules from '../../../contract/host-modules.json';
import { identityOf } from '../../../contract/plugin-definition';
import type { Manifest } from '../../../contract/plugins';
import { evaluateDefinition, MANIFEST } from '../../features/plugins';
import { checkViewExport, hostNames } from './links';

const SERVER = 'server.cjs';
const ASSETS = ['.svg', '.png', '.jpg', '.jpeg', '.webp'];

const COMMON = {
  bundle: true,
  write: false,
  target: 'es2022',
  jsx: 'automatic',
  define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
  // An image's address would be relative to the page, so images go inside the code.
  loader: {
    ...Object.fromEntries(ASSETS.map((ending) => [ending, 'dataurl' as const])),
    '.woff': 'file',
    '.woff2': 'file',
  },
  logLevel: 'silent',
} satisfies BuildOptions;

/** Leaves what the host provides as imports. */
const fromHost: Plugin = {
  name: 'from-host',
  setup({ onResolve, onLoad }) {
    const filter = new RegExp(`^(${hostModules.join('|')})$`);
    // A page cannot `require`, so a CommonJS library gets React through a module that imports it.
    onResolve({ filter }, ({ path: name, kind }) =>
      kind === 'require-call' ? { path: name, namespace: 'host' } : { path: name, external: true },
    );
    onLoad({ filter, namespace: 'host' }, ({ path: name }) => ({
      contents: `export * from '${name}';`,
    }));
  },
};

/** The server never draws, so it needs nothing that is imported on demand. */
const withoutViews: Plugin = {
  name: 'without-views',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path: name, kind }) =>
      kind === 'dynamic-import' ? { path: name, external: true } : undefined,
    );
  },
};

/** Writes the plugin for the widget in `folder` to the new folder `out`. */
export async function bundleWidget(
  folder: string,
  out: string,
  packageRoot: string,
): Promise<void> {
  const entryPoints = [path.join(folder, 'definition.ts')];
  const page = await build({
    ...COMMON,
    entryPoints,
    outdir: out,
    format: 'esm',
    splitting: true,
    minify: true,
    chunkNames: 'chunk-[hash]',
    assetNames: 'asset-[hash]',
    plugins: [fromHost],
  });
  const server = await build({
    ...COMMON,
    entryPoints,
    outdir: out,
    format: 'cjs',
    plugins: [fromHost, withoutViews],
  });
  const source = server.outputFiles.find((file) => file.path.endsWith('.js'))?.text ?? '';
  const { type, version, view } = identityOf(await evaluateDefinition(source, 'definition.ts'));
  const linked = await build({
    ...COMMON,
    entryPoints,
    outdir: out,
    format: 'esm',
    splitting: true,
    metafile: true,
    plugins: [await hostNames(packageRoot), fromHost],
  });
  checkViewExport(view, linked.metafile);

  // The entry's style sheet already holds those of its chunks.
  const files = new Map(
    page.outputFiles
      .map((file) => [path.basename(file.path), file.contents] as const)
      .filter(([name]) => !/^chunk-.*\.css$/.test(name)),
  );
  const names = [...files.keys()];
  const manifest: Manifest = {
    type,
    version,
    contract: CONTRACT_VERSION,
    server: SERVER,
    definition: 'definition.js',
    styles: names.filter((name) => name === 'definition.css'),
    files: names.filter((name) => !name.startsWith('definition.')),
  };
  await mkdir(out);
  for (const [name, contents] of files) await writeFile(path.join(out, name), contents);
  await writeFile(path.join(out, SERVER), source);
  await writeFile(path.join(out, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}
