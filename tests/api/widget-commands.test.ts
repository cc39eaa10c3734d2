import { cp, readdir, readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, tessera, writeFiles } from './support/plugins';

const TALLY = 'tests/browser/support/tally';

/** A plugin project with one widget, which needs nothing installed. */
async function project() {
  const root = await scratchFolder();
  await writeFiles(root, { 'package.json': '{ "devDependencies": { "tessera-esg": "*" } }' });
  await cp(TALLY, path.join(root, 'widgets/tally'), { recursive: true });
  return root;
}

const refusal = (text) => ({ code: 2, output: expect.stringContaining(text) });

test.each([
  [[], 'Give the widget one name'],
  [['my-chart'], 'such as myChart'],
  [['Gauge'], 'such as gauge'],
  [['../up'], '"../up" cannot be a widget\'s type'],
  [['a'.repeat(41)], 'at most 40 characters'],
  [['heatMap'], 'The built-in Heatmap widget has the type "heatmap"'],
  [['notes'], 'notes already exists'],
])('widget new %j is refused and writes nothing', async (args, reason) => {
  const folder = await scratchFolder();
  await writeFiles(folder, { 'notes/today.txt': 'Mine' });
  expect(await tessera(folder, 'widget', 'new', ...args)).toEqual(refusal(reason));
  expect(await readdir(folder, { recursive: true })).toHaveLength(2);
});

test('widget new, anywhere in a plugin project, adds a widget to it', async () => {
  const root = await project();
  const inside = path.join(root, 'widgets/tally');
  expect(await tessera(inside, 'widget', 'new', 'tALLY')).toEqual(refusal('already exists'));
  expect((await tessera(inside, 'widget', 'new', 'waterUse')).code).toBe(0);
  const definition = await readFile(path.join(root, 'widgets/waterUse/definition.ts'), 'utf8');
  expect(definition).toMatch(/WaterUseOptions.*type: 'waterUse'.*title: 'Water use'/s);
});

test.each([
  ['View.tsx', (text) => `${text} const = ;`, /widgets\/tally\/View\.tsx:\d+/],
  ['View.tsx', (text) => `import 'absent';${text}`, /Could not resolve "absent"/],
  ['View.tsx', (text) => text.replace('export default', 'export'), /View\.tsx has no default exp/],
  [
    'View.tsx',
    (text) => `import { Tooltip } from 'tessera-esg/kit'; Tooltip(); ${text}`,
    /View\.tsx:1.*No matching export in .*tessera-esg\/kit" for import "Tooltip"/,
  ],
  [
    'View.tsx',
    (text) => `import { format } from 'tessera-esg/registry'; format(); ${text}`,
    /View\.tsx:1.*No matching export in .*tessera-esg\/registry" for import "format"/,
  ],
  ['definition.ts', (text) => `import 'tessera-esg/kit';${text}`, /Move that import to the view/],
  ['definition.ts', (text) => text.replace("'tally'", "'bar'"), /built-in widget already has/],
  ['definition.ts', (text) => text.replace('minW: 4', 'minW: 9'), /size\.minW must be less/],
  ['definition.ts', (text) => `Promise.reject(new Error('Later'));${text}`, /load: Later/],
])('widget build names a fault in %s (%#), and keeps the last build', async (file, edit, fault) => {
  const root = await project();
  const source = await readFile(path.join(TALLY, file), 'utf8');
  await writeFiles(root, {
    [`widgets/tally/${file}`]: edit(source),
    'dist/plugins/tally/manifest.json': '{}',
  });
  const built = await tessera(root, 'widget', 'build');
  expect(built).toEqual({ code: 2, output: expect.stringMatching(fault) });
  expect(await readdir(path.join(root, 'dist/plugins'), { recursive: true })).toHaveLength(2);
});

test('widget build replaces an earlier build, but no other folder', async () => {
  const root = await project();
  await writeFiles(root, { 'out/tally/manifest.json': '{}', 'out/tally/old.js': '' });
  expect(await tessera(root, 'widget', 'build', '--out', 'out')).toEqual({
    code: 0,
    output: expect.stringMatching(/Built out.tally\s+To install, put that folder in plugins/),
  });
  expect(await readdir(path.join(root, 'out/tally'))).not.toContain('old.js');

  const overSource = await tessera(root, 'widget', 'build', '--out', 'widgets');
  expect(overSource).toEqual(refusal('is not a built plugin, so it was left alone'));
  expect(await readdir(path.join(root, 'widgets/tally'))).toContain('View.tsx');
});

test('widget build says when there is nothing to build', async () => {
  const folder = await scratchFolder();
  expect(await tessera(folder, 'widget', 'build')).toEqual(refusal('There is no widget here'));
  expect(await tessera(folder, 'widget', 'build', 'x')).toEqual(refusal('has a definition.ts'));
});

test('widget build goes on after a failure, and reports each widget', async () => {
  const root = await project();
  await writeFiles(root, { 'widgets/a/definition.ts': '', 'widgets/z/definition.ts': 'const = ;' });
  expect(await tessera(root, 'widget', 'build')).toEqual({
    code: 2,
    output: expect.stringMatching(/Built .*tally.*a was not built.*z was not built.*1 of 3/s),
  });
  expect(await readdir(path.join(root, 'dist/plugins'))).toEqual(['tally']);
});

test('widget alone lists its two commands', async () => {
  const { code, output } = await tessera(await scratchFolder(), 'widget');
  expect(code).toBe(0);
  expect(output.match(/tessera\W+\w+ \w+/g)).toEqual([
    'tessera widget new',
    'tessera widget build',
  ]);
});

test('a copy of the built-in bar chart builds as a plugin', async () => {
  const root = await scratchFolder();
  for (const name of ['bar', 'kit']) {
    await cp(`widgets/${name}`, path.join(root, name), { recursive: true });
  }
  await symlink(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
  const source = await readFile('widgets/bar/definition.ts', 'utf8');
  await writeFiles(root, { 'bar/definition.ts': source.replace("type: 'bar'", "type: 'myBar'") });
  expect(await tessera(root, 'widget', 'build', 'bar')).toEqual({
    code: 0,
    output: expect.stringMatching(/Built dist.plugins.myBar/),
  });
});
