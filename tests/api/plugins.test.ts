import { CONTRACT_VERSION, optionFields } from 'tessera-esg/registry';
import { expect, onTestFinished, test } from 'vitest';
import { pluginsApi } from '../../app/contract/plugins';
import { viewsApi } from '../../app/contract/views';
import { loadPlugins } from '../../app/server/features/plugins';
import { builtInWidgets } from '../../widgets';
import { installPlugins, pluginFiles, scratchFolder } from './support/plugins';
import { startServer } from './support/server';

const odd = (changes) => pluginFiles('odd', changes);
const oddWith = (files) => ({ ...odd({}), ...files });

async function load(plugins) {
  const dataDir = await scratchFolder();
  await installPlugins(dataDir, plugins);
  const warnings = [];
  const log = { info: () => undefined, warn: (line) => warnings.push(line) };
  return { ...(await loadPlugins(dataDir, builtInWidgets, log)), warnings };
}

async function serve(plugins) {
  const dataDir = await scratchFolder();
  await installPlugins(dataDir, plugins);
  const server = await startServer({ dataDir });
  onTestFinished(() => server.stop());
  return server;
}

test.each([
  ['no manifest', oddWith({ 'manifest.json': undefined }), 'It has no manifest.json'],
  ['a manifest that is not JSON', oddWith({ 'manifest.json': '{' }), 'manifest.json is not valid'],
  ['a manifest of null', oddWith({ 'manifest.json': 'null' }), 'it must hold an object'],
  ['no version', odd({ manifest: { version: undefined } }), 'version is a required field'],
  [
    'a file outside its folder',
    odd({ manifest: { files: ['../../tessera.db'] } }),
    'files[0] must be the name of a file in the folder',
  ],
  [
    'another contract',
    oddWith({ 'manifest.json': JSON.stringify({ contract: CONTRACT_VERSION + 1 }) }),
    `contract ${CONTRACT_VERSION + 1}, and this Tessera has contract ${CONTRACT_VERSION}`,
  ],
  ['a missing view', oddWith({ 'view.js': undefined }), 'view.js is listed in manifest.json, but'],
  ['a syntax error', odd({ before: 'const = ;' }), 'server.cjs failed to load: Unexpected token'],
  ['a throw', odd({ before: 'throw new Error("No luck");' }), 'failed to load: No luck'],
  ['an exit', odd({ before: 'process.exit(1);' }), "undefined (reading 'exit')"],
  ['an endless loop', odd({ before: 'for (;;);' }), 'had not finished after 5 seconds'],
  ['React in its definition', odd({ before: 'require("react");' }), 'it imports "react"'],
  ['no definition', oddWith({ 'server.cjs': '' }), 'must come from defineWidget()'],
  ['no view', odd({ members: 'view: undefined' }), 'view must be a function'],
  ['a rating that throws', odd({ members: 'suits: () => no' }), 'suits() threw an error: no is'],
  ['an unknown group', odd({ members: 'group: "Mine"' }), 'group must be one of'],
  ['plain options', odd({ members: 'options: {}' }), 'options must be a yup object()'],
  ['a bad slot', odd({ members: 'slots: { x: 1 }' }), 'slots must come from dimension()'],
  [
    'too great a width',
    odd({ members: 'size: { w: 25, h: 6, minW: 4, minH: 4 }' }),
    'size.w must be less than or equal to 24',
  ],
  [
    'an option with no default',
    odd({ members: 'options: object({ dots: number().required() })' }),
    'dots is a required field',
  ],
  [
    'no migration',
    odd({ manifest: { version: 2 }, members: 'version: 2' }),
    'has no migration from version 1',
  ],
  ['another type inside', odd({ members: 'type: "bar"' }), 'it is "bar" version 1, but manifest'],
  ['the type of a built-in', pluginFiles('bar'), 'A built-in widget already has the type "bar"'],
  ['the type of a plugin', pluginFiles('first'), 'plugins/a already has the type "first"'],
])('a plugin with %s is refused, and those beside it load', async (_name, files, reason) => {
  const found = await load({ a: pluginFiles('first'), b: files, c: pluginFiles('last') });
  expect(found.loaded.map(({ widget }) => widget.type)).toEqual(['first', 'last']);
  expect(found.refused).toEqual([{ folder: 'b', reason: expect.stringContaining(reason) }]);
  expect(found.warnings).toEqual([
    `The plugin in plugins/b was not loaded. ${found.refused[0].reason}`,
  ]);
});

test('options may have choices, conditions and an object for a default', async () => {
  const members = `options: object({
    dots: number().oneOf([1, 2]).default(1).meta({ choices: { 1: 'One', 2: 'Two' } }).label('Dots'),
    gap: object({ x: number() }).default({ x: 3 }).meta({ when: { dots: 2 } }).label('Gap'),
  })`;
  const { loaded, refused } = await load({ odd: odd({ members }) });
  expect(refused).toEqual([]);
  expect(optionFields(loaded[0].widget)).toMatchObject([
    { choices: [{ label: 'One' }, { label: 'Two' }] },
    { defaultValue: { x: 3 }, when: { dots: 2 } },
  ]);
});

test('files dropped straight into plugins/ are pointed out', async () => {
  const { refused } = await load({ '.': pluginFiles('loose') });
  expect(refused.map(({ reason }) => reason)).toEqual([
    'Each plugin needs a folder of its own inside plugins/.',
  ]);
});

test('a rating or a starter that throws for some data counts as none', async () => {
  const members = `suits: ({ time }) => (time ? time.no.such : 0.5),
    starter: ({ measures }) => ({ measures: [measures[0].measure] })`;
  const [{ widget }] = (await load({ odd: odd({ members }) })).loaded;
  expect([widget.suits({ time: false }), widget.suits({ time: true })]).toEqual([0.5, 0]);
  expect(widget.starter({ measures: [{ measure: 'esg.data' }] })).toEqual({
    measures: ['esg.data'],
  });
  expect(widget.starter({ measures: [] })).toBeUndefined();
});

test("saves are held to a plugin's options, and an admin can read the refusals", async () => {
  const server = await serve({ good: pluginFiles('good'), twin: pluginFiles('good') });
  const { admin } = await server.addOrganisation();
  const save = (dots) => {
    const chart = { key: 'a', chartType: 'good', version: 1, title: 'A', query: {}, layouts: {} };
    const viewCharts = [{ ...chart, options: { dots } }];
    return admin(viewsApi.create, { body: { viewTitle: `With ${dots}`, viewCharts } });
  };
  await save(5);
  await expect(save(6)).rejects.toThrow('Dots must be less than or equal to 5');
  expect(await admin(pluginsApi.list)).toEqual({
    loaded: [{ folder: 'good', type: 'good', version: 1 }],
    refused: [{ folder: 'twin', reason: expect.stringContaining('plugins/good already has') }],
  });
});

test('only the listed files of a loaded plugin are served', async () => {
  const { origin } = await serve({
    'good$& <!--': { ...pluginFiles('good'), 'notes.txt': 'Private' },
    broken: odd({ before: 'throw new Error("Private");' }),
  });
  const html = await (await fetch(origin)).text();
  expect(html).not.toMatch(/Private|broken|<!--/);
  const { plugins } = JSON.parse(/id="plugin-list">(.*?)<\/script>/.exec(html)[1]);
  expect(plugins.map(({ folder }) => folder)).toEqual(['good$& <!--']);

  const beside = (file) => fetch(origin + plugins[0].definition.replace('definition.js', file));
  const view = await beside('view.js');
  expect(view.headers.get('content-type')).toContain('text/javascript');
  expect(await view.text()).toContain('View of good');
  for (const file of ['notes.txt', 'server.cjs', 'manifest.json', '..%2F..%2Ftessera.db']) {
    expect((await beside(file)).status, file).toBe(404);
  }
});

test('with no plugins, the page says nothing of them', async () => {
  const { origin } = await serve({});
  const html = await (await fetch(origin)).text();
  expect(html).toContain('importmap');
  expect(html).not.toContain('plugin');
});
