import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf, Refusal } from '../../platform/errors';
import { PACKAGE, readPackage } from './project';

/** A project takes these at our versions, so that it and the kit share one copy of each. */
const TOOLS = [
  '@fontsource/poppins',
  '@storybook/addon-docs',
  '@storybook/react-vite',
  '@types/d3',
  '@types/node',
  '@types/react',
  '@types/react-dom',
  'd3',
  'playwright-core',
  'react',
  'react-dom',
  'storybook',
  'typescript',
  'vite',
  'vitest',
  'yup',
];

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const wordsOf = (name: string): string[] =>
  name
    .split(/_|(?<![A-Z])(?=[A-Z])/)
    .filter(Boolean)
    .map((word) => word.toLowerCase());

/** The templates are a working widget named lollipop, so the linter and the tests cover them. */
function renamed(text: string, name: string): string {
  return text.replace(/LollipopOptions|Lollipop|lollipop(?! chart)/g, (found) => {
    if (found === 'lollipop') return name;
    const words = wordsOf(name);
    return found === 'Lollipop'
      ? capitalised(words.join(' '))
      : `${words.map(capitalised).join('')}Options`;
  });
}

async function copyTemplate(from: string, to: string, name: string): Promise<void> {
  for (const file of await readdir(from, { recursive: true })) {
    const source = path.join(from, file);
    if (!(await stat(source)).isFile()) continue;
    // The ending hides a file from this project's own tools.
    const target = path.join(to, file.replace(/\.template$/, ''));
    await mkdir(path.dirname(target), { recursive: true });
    await writeFile(target, renamed(await readFile(source, 'utf8'), name));
  }
}

export function writeWidget(packageRoot: string, folder: string, name: string): Promise<void> {
  return copyTemplate(path.join(packageRoot, 'scripts/scaffold/widget'), folder, name);
}

/**
 * Packs this installation, which no registry has. A link to its folder would bring a second React
 * with it, and would tie the project to this machine.
 */
async function packInto(folder: string, packageRoot: string): Promise<string> {
  await mkdir(folder);
  const env = { ...process.env, npm_config_pack_destination: folder };
  await promisify(exec)('npm pack --ignore-scripts --loglevel=error', {
    cwd: packageRoot,
    env,
  }).catch((error: unknown) => {
    throw new Refusal(`npm could not pack Tessera for the project: ${messageOf(error)}`);
  });
  return (await readdir(folder)).join();
}

function packageFile(packageRoot: string, name: string, tarball: string): object {
  const { engines, allowScripts, dependencies, devDependencies } = readPackage(packageRoot);
  const versions = { ...dependencies, ...devDependencies, [PACKAGE]: `file:vendor/${tarball}` };
  const wanted = Object.entries(versions).filter(([one]) => [...TOOLS, PACKAGE].includes(one));
  return {
    name: ['tessera-widget', ...wordsOf(name)].join('-'),
    version: '0.1.0',
    private: true,
    type: 'module',
    engines,
    scripts: {
      storybook: 'storybook dev --port 6006',
      'storybook:build': 'storybook build',
      test: 'vitest run',
      typecheck: 'tsc',
      build: 'tessera widget build',
      demo: 'tessera widget build --out data/plugins && tessera serve --demo',
    },
    devDependencies: Object.fromEntries(wanted.sort()),
    allowScripts,
  };
}

/** A project around one widget. When that fails, nothing is left behind. */
export async function writeProject(packageRoot: string, root: string, name: string): Promise<void> {
  if (!existsSync(path.join(packageRoot, 'dist/package'))) {
    throw new Refusal(`Tessera's exports are not built. Run npm run build in ${packageRoot}.`);
  }
  await mkdir(root);
  try {
    await copyTemplate(path.join(packageRoot, 'scripts/scaffold/project'), root, name);
    await writeWidget(packageRoot, path.join(root, 'widgets', name), name);
    const tarball = await packInto(path.join(root, 'vendor'), packageRoot);
    const json = JSON.stringify(packageFile(packageRoot, name, tarball), null, 2);
    await writeFile(path.join(root, 'package.json'), `${json}\n`);
  } catch (error) {
    await rm(root, { recursive: true, force: true });
    throw error;
  }
}
