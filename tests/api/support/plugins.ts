import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CONTRACT_VERSION } from 'tessera-esg/registry';
import { onTestFinished } from 'vitest';

export async function scratchFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Leaves out a file whose content is undefined. */
export async function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    if (content !== undefined) await writeFile(path.join(folder, name), content);
  }
}

export function run(cwd, command, args, env = {}) {
  const settings = { cwd, env: { ...process.env, NO_COLOR: '1', ...env }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(command, args, settings, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });
}

export async function mustRun(cwd, command, args, env = {}) {
  const { code, output } = await run(cwd, command, args, env);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${output}`);
  return output;
}

export const TESSERA = path.resolve('scripts/tessera.cjs');
export const tessera = (cwd, ...args) => run(cwd, process.execPath, [TESSERA, ...args]);

/** A plugin's files, written by hand. `members` is code that overrides parts of its definition. */
export function pluginFiles(type, { manifest = {}, members = '', before = '' } = {}) {
  const definition = `{
    type: '${type}', version: 1, title: 'Title of ${type}', size: { w: 6, h: 6, minW: 4, minH: 4 },
    slots: {}, options: object({ ...frame, dots: number().max(5).default(1).label('Dots') }),
    suits: () => 0, view: () => import('./view.js'), ${members}
  }`;
  return {
    'manifest.json': JSON.stringify({
      type,
      version: 1,
      contract: CONTRACT_VERSION,
      server: 'server.cjs',
      definition: 'definition.js',
      styles: [],
      files: ['view.js'],
      ...manifest,
    }),
    'server.cjs': `${before}
      const { number, object } = require('yup');
      const { frame } = require('tessera-esg/registry');
      module.exports = { default: ${definition} };`,
    'definition.js': `
      import { number, object } from 'yup';
      import { frame } from 'tessera-esg/registry';
      export default ${definition};`,
    'view.js': `export default () => 'View of ${type}';`,
  };
}

export async function installPlugins(dataDir, plugins) {
  for (const [folder, files] of Object.entries(plugins)) {
    await writeFiles(path.join(dataDir, 'plugins', folder), files);
  }
}
