import path from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import * as registry from 'tessera-esg/registry';
import { Refusal } from '../../platform/errors';
import { shown } from './project';

// The page links a plugin's modules only when it draws them, which is too late to find a fault.

/** The kit needs a browser, so its names are read from its source. */
async function kitNames(packageRoot: string): Promise<string[]> {
  const entryPoints = [path.join(packageRoot, 'widgets/kit/index.ts')];
  const { metafile } = await build({ entryPoints, format: 'esm', metafile: true, write: false });
  return Object.values(metafile.outputs).flatMap((output) => output.exports);
}

/** Stands in for the kit and the registry with their names alone, so that any other is an error. */
export async function hostNames(packageRoot: string): Promise<Plugin> {
  const names: Record<string, string[]> = {
    kit: await kitNames(packageRoot),
    registry: Object.keys(registry),
  };
  return {
    name: 'host-names',
    setup({ onResolve, onLoad }) {
      const [filter, namespace] = [/^tessera-esg\/(kit|registry)$/, 'module'];
      onResolve({ filter }, ({ path: name }) => ({ path: name, namespace }));
      onLoad({ filter, namespace }, ({ path: name }) => ({
        contents: `export let ${names[path.basename(name)]?.join()};`,
      }));
    },
  };
}

/** A `view` that does more than import a file may pick any export, so it is taken on trust. */
export function checkViewExport(view: unknown, { inputs, outputs }: Metafile): void {
  const [, written] = /\bimport\("([^"]+)"\)[\s;}]*$/.exec(String(view)) ?? [];
  const file = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .find(({ kind, original }) => written && kind === 'dynamic-import' && original === written);
  const chunk = file && Object.values(outputs).find(({ entryPoint }) => entryPoint === file.path);
  if (chunk && !chunk.exports.includes('default')) {
    throw new Refusal(
      `${shown(file.path)} has no default export. Write "export default function" for the view.`,
    );
  }
}
