import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { viewFilesApi } from '../../app/contract/view-files';
import { viewsApi } from '../../app/contract/views';
import { answerTo, fileOf, jsonOf, openRelease, RELEASES } from '../releases/stored';
import { breaksBetween, commandFlags, exportedNames, widgetTypes } from '../releases/surface';
import { clientFor, PASSWORD } from './support/server';

describe.each(RELEASES)('what %s left', (release) => {
  test('its data folder opens, and every call gives all that it gave then', async () => {
    const server = await openRelease(release);
    const { calls } = await jsonOf(release, 'answers.json.gz');
    expect(calls.length).toBeGreaterThan(80);
    for (const call of calls)
      expect.soft(await answerTo(server, call), call.url).toMatchObject(call.answer);
  });

  test('its admin signs in, and its exported dashboard imports', async () => {
    const { origin, visitor } = await openRelease(release);
    const { email, viewId } = await jsonOf(release, 'answers.json.gz');
    const { data } = await visitor(accountsApi.login, {
      body: { username: email, password: PASSWORD },
    });
    const admin = clientFor(origin, data.accessToken);
    const chartsOf = async (id) => (await admin(viewsApi.get, { params: { id } })).viewCharts;

    const file = new Blob([await readFile(fileOf(release, 'dashboard.json'))]);
    const { perspective: copy } = await admin(
      viewFilesApi.import,
      { query: { existing: 'keep' } },
      { file },
    );
    expect(copy.viewId).not.toBe(viewId);
    expect(await chartsOf(copy.viewId)).toHaveLength(2);
    expect(await chartsOf(copy.viewId)).toEqual(await chartsOf(viewId));
  });

  test('no call, field or value of its API has gone, and no request needs more', async () => {
    const today = await answerTo(await openRelease(release), { url: '/api/openapi.json' });
    expect(breaksBetween(await jsonOf(release, 'openapi.json.gz'), today)).toEqual([]);
  });

  test('no command, flag, export or widget type has gone', async () => {
    const today = {
      commands: await commandFlags(),
      exports: exportedNames(),
      widgets: widgetTypes(),
    };
    for (const [kind, names] of Object.entries(await jsonOf(release, 'names.json'))) {
      expect(names.length).toBeGreaterThan(20);
      expect(names.filter((name) => !today[kind].includes(name))).toEqual([]);
    }
  });
});

test('a removal from the API, or a new demand on a request, counts as a break', async () => {
  const earlier = await jsonOf(RELEASES[0], 'openapi.json.gz');
  const later = structuredClone(earlier);
  const { schema } =
    later.paths['/api/insights-views'].post.requestBody.content['application/json'];
  delete schema.properties.viewDescription;
  schema.properties.owner = schema.properties.colour = { type: 'string' };
  schema.required.push('owner');
  delete later.paths['/api/user/logout'];
  expect(breaksBetween(earlier, later).sort()).toEqual([
    'gone: POST /api/insights-views takes body.viewDescription',
    'gone: POST /api/user/logout',
    'new: POST /api/insights-views takes body.owner required',
  ]);
});
