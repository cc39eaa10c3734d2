import { mkdir, readdir, readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { mustRun, run, scratchFolder, TESSERA, writeFiles } from '../api/support/plugins';
import { FULL } from '../support/full';

const readJson = async (...parts) => JSON.parse(await readFile(path.join(...parts), 'utf8'));

/** As `npm install` would, with no network: the packed Tessera, and links to what is declared. */
async function installOffline(root) {
  const modules = path.join(root, 'node_modules');
  const { 'tessera-esg': packed, ...tools } = (await readJson(root, 'package.json'))
    .devDependencies;
  await mkdir(path.join(modules, 'tessera-esg'), { recursive: true });
  const unpack = ['-C', 'node_modules/tessera-esg', '--strip-components=1'];
  await mustRun(root, 'tar', ['-xzf', packed.replace('file:', ''), ...unpack]);
  const { dependencies } = await readJson(modules, 'tessera-esg/package.json');
  for (const name of Object.keys({ ...dependencies, ...tools })) {
    await mkdir(path.dirname(path.join(modules, name)), { recursive: true });
    await symlink(path.resolve('node_modules', name), path.join(modules, name), 'junction');
  }
}

test('a new plugin project type-checks, passes its tests and builds', async () => {
  const folder = await scratchFolder();
  await mustRun(folder, process.execPath, [TESSERA, 'widget', 'new', 'waterUse']);
  const root = path.join(folder, 'waterUse');
  const node = (...args) => mustRun(root, process.execPath, args);
  await (FULL ? mustRun(root, 'npm', ['install']) : installOffline(root));

  await node('node_modules/typescript/bin/tsc');
  expect(await node('node_modules/vitest/vitest.mjs', 'run')).toMatch(/Test Files +2 passed/);
  await node('node_modules/tessera-esg/scripts/tessera.cjs', 'widget', 'build');
  expect(await readdir(path.join(root, 'dist/plugins'))).toEqual(['waterUse']);
  const inNode = "console.log((await import('tessera-esg/registry')).formatValue(1200, 'kWh'))";
  expect(await node('--input-type=module', '-e', inNode)).toBe('1,200 kWh\n');
  if (FULL) await mustRun(root, 'npm', ['run', 'storybook:build']);

  // The types are real ones: a wrong use of the registry and of the kit each fails.
  await writeFiles(root, {
    'wrong.ts': `
      import { textWidth } from 'tessera-esg/kit';
      import { dimension } from 'tessera-esg/registry';
      textWidth(1, { size: 12 });
      dimension({ prefers: 'colour' });`,
  });
  const { output } = await run(root, process.execPath, ['node_modules/typescript/bin/tsc']);
  expect(output.match(/^wrong\.ts\(\d+/gm)).toEqual(['wrong.ts(4', 'wrong.ts(5']);
}, 900_000);
