import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { auditApi } from '../../app/contract/audit';
import { containersApi, contentApi, newsApi, resourcesApi } from '../../app/contract/content';
import { groupsApi } from '../../app/contract/interest-groups';
import { addSampleContent } from '../../app/server/features/content';
import { IMAGE, publish } from './support/content';
import { addEmployee, placeId } from './support/employees';
import { startServer } from './support/server';

/** Already 11 June in London. */
const NOW = '2026-06-10T23:30:00Z';

let server;
beforeAll(async () => {
  server = await startServer({ now: NOW });
});
afterAll(() => server.stop());

/** Runs the work with the server's clock at another time. */
async function at(moment, work) {
  const { now } = server.services;
  server.services.now = () => new Date(moment);
  return work().finally(() => (server.services.now = now));
}

const article = (admin, title, more = {}) => publish(admin, { title, type: 'ARTICLE', ...more });
const get = (client, api, id) => client(api.get, { params: { id } });
const titles = async (client, endpoint, query = {}) =>
  (await client(endpoint, { query })).data.map(({ title }) => title);
const view = (client, id) => client(contentApi.viewed, { params: { id } });

test('a resource keeps its fields, with its text cleaned, and starts as a public video of today', async () => {
  const { admin } = await server.addOrganisation();
  const container = await publish(admin, { title: 'Sleep' }, 'container');
  const id = await publish(admin, {
    title: ' Night shifts ',
    description: '<p onclick="x()">Rest &amp; <b>re</b>cover</p><script>x()</script><p>well</p>',
    image: IMAGE,
    link: [{ value: container }, { type: 'container', value: '' }, { type: 'generic' }],
    tags: ['Sleep', 'sleep'],
    customTag: 'Shifts',
    language: 'cy',
    languages: ['en'],
  });
  expect(await get(admin, resourcesApi, id)).toMatchObject({
    title: 'Night shifts',
    type: 'VIDEO',
    content: 'video',
    date: '2026-06-11',
    description: '<p>Rest &amp; <strong>re</strong>cover</p><p>well</p>',
    summary: 'Rest & recover well',
    mediaContentType: expect.stringMatching(/^video\//),
    link: [{ type: 'container', value: container, title: 'Sleep' }],
    tags: ['Sleep', 'Shifts'],
    languages: ['cy', 'en'],
    visibility: 0,
    audience: { grouping: 'generic', placeIds: [] },
    status: 'published',
  });
  expect((await admin(contentApi.languages)).data).toContainEqual({
    id: 1,
    name: 'English',
    code: 'en',
  });
});

test('a resource takes an empty image, and languages as they are listed', async () => {
  const { admin } = await server.addOrganisation();
  const languages = [{ id: 1, name: 'English', code: 'en' }];
  const id = await article(admin, 'Breaks', { image: '', languages });
  expect(await get(admin, resourcesApi, id)).toMatchObject({ imageUrl: null, languages: ['en'] });
});

test('news and containers link to a group, and outlive it', async () => {
  const { admin } = await server.addOrganisation();
  const group = (await admin(groupsApi.create, { body: { title: 'Bikes', clientPillarId: 1 } })).id;
  const container = await publish(admin, { title: 'Travel', interestGroupId: group }, 'container');
  const created = await admin(newsApi.create, { body: { title: 'Racks' } });
  expect(created.signedUrl).toBeNull();
  const params = { id: created.id };
  const updatedNews = { title: 'Racks open', date: NOW, link: [{ value: group }] };
  await admin(newsApi.update, { params, body: { updatedNews } });
  expect(await get(admin, newsApi, created.id)).toMatchObject({
    type: 'TEXT',
    title: 'Racks open',
    date: '2026-06-11',
    link: [{ type: 'interest-group', value: group, title: 'Bikes' }],
  });
  expect((await get(admin, containersApi, container)).interestGroupId).toBe(group);

  await admin(groupsApi.remove, { params: { id: group } });
  expect((await get(admin, newsApi, created.id)).link).toEqual([]);
  await expect(get(admin, resourcesApi, created.id)).rejects.toThrow('digital resource not found');
  await admin(newsApi.remove, { params });
  await expect(get(admin, newsApi, created.id)).rejects.toThrow('news not found');
  expect(JSON.stringify(await admin(auditApi.list, { query: {} }))).toMatch(
    /Deleted [^"]*news item[^"]*Racks open/,
  );
});

test('bad input is refused by name, and adds nothing', async () => {
  const [{ admin }, other] = [await server.addOrganisation(), await server.addOrganisation()];
  const foreign = await publish(other.admin, { title: 'Theirs' }, 'container');
  for (const [more, message] of [
    [{ title: ' ' }, 'Title is required.'],
    [{ type: 'TEXT' }, 'Type must be one of'],
    [{ date: '2026-02-30' }, 'Date must be a day'],
    [{ languages: ['xx'] }, 'There is no language with the code "xx".'],
    [{ link: [{ value: foreign }] }, `There is no container with the id ${foreign}.`],
    [{ link: [{ type: 'interest-group', value: 1 }] }, 'only to the type container'],
    [{ audience: { grouping: 'location', placeIds: [] } }, 'Choose at least one'],
    [{ audience: { grouping: 'location', placeIds: [999] } }, 'no location with the id 999'],
    [{ image: 'data:image/png;base64,aGVsbG8=' }, 'Only jpg'],
  ]) {
    await expect(article(admin, 'A', more)).rejects.toThrow(message);
  }
  expect(await titles(admin, resourcesApi.list)).toEqual([]);
});

test('a stale change is refused, and one that leaves out who may see it widens nothing', async () => {
  const org = await server.addOrganisation();
  const audience = { grouping: 'location', placeIds: [await placeId(org, 'location', 'Leeds')] };
  const kept = { audience, visibility: 1, date: '2027-01-01' };
  const id = await article(org.admin, 'First', kept);
  const save = (title) =>
    org.admin(resourcesApi.update, { params: { id }, body: { title, revision: 1 } });
  await save('Second');
  await expect(save('Third')).rejects.toMatchObject({ status: 409 });
  expect(await get(org.admin, resourcesApi, id)).toMatchObject({ title: 'Second', ...kept });
});

test('lists are searched, filtered, sorted and paged', async () => {
  const { admin } = await server.addOrganisation();
  const box = await publish(admin, { title: 'Box' }, 'container');
  await article(admin, 'banana', { date: '2026-01-03', description: '<p>100% ripe</p>' });
  await article(admin, 'Cherry', { date: '2026-01-01', tags: ['Été'], languages: ['fr'] });
  const apple = { title: 'Apple', type: 'PODCAST', date: '2026-01-02', link: [{ value: box }] };
  await publish(admin, apple);
  for (const [query, expected] of [
    [{}, ['banana', 'Apple', 'Cherry']],
    [{ sort: 'title' }, ['Apple', 'banana', 'Cherry']],
    [{ pageSize: 2, page: 2 }, ['Cherry']],
    [{ search: '%' }, ['banana']],
    [{ search: '<p>' }, []],
    [{ search: 'Été' }, ['Cherry']],
    [{ tag: 'été' }, ['Cherry']],
    [{ language: 'fr' }, ['Cherry']],
    [{ type: 'PODCAST' }, ['Apple']],
    [{ containerId: box }, ['Apple']],
  ]) {
    expect(await titles(admin, resourcesApi.list, query)).toEqual(expected);
  }
  await admin(containersApi.remove, { params: { id: box } });
  expect(await titles(admin, resourcesApi.list)).toHaveLength(3);
});

describe('an employee in Finance, at Leeds, of Acme', () => {
  const works = { department: 'Finance', location: 'Leeds', company: 'Acme' };
  const hidden = {};
  let org;
  let employee;
  let box;
  let secretBox;
  let open;

  beforeAll(async () => {
    org = await server.addOrganisation();
    const { admin } = org;
    employee = await addEmployee(org, works);
    const only = async (grouping, name) => ({
      audience: { grouping, placeIds: [await placeId(org, grouping, name)] },
    });
    box = await publish(admin, { title: 'Box' }, 'container');
    const secret = { title: 'secret', visibility: 1, coverImage: IMAGE };
    secretBox = await publish(admin, secret, 'container');
    const link = [{ value: box }, { value: secretBox }];
    for (const [kind, name] of Object.entries(works)) {
      open = await publish(admin, { title: name, image: IMAGE, link, ...(await only(kind, name)) });
    }
    const body = { title: 'secret', image: IMAGE, tags: ['secret'], link };
    for (const [why, more] of Object.entries({
      private: { visibility: 1 },
      future: { date: '2026-06-12' },
      department: await only('department', 'Legal'),
      location: await only('location', 'Hull'),
      company: await only('company', 'Other'),
    })) {
      // It is read first and hidden after, so that it has views to leak.
      const id = (hidden[why] = await publish(admin, body));
      await view(employee, id);
      await admin(resourcesApi.update, { params: { id }, body: { ...body, ...more } });
    }
    hidden.fileless = (await admin(resourcesApi.create, { body })).id;
    await view(employee, open);
  });

  test.each(['private', 'future', 'department', 'location', 'company', 'fileless'])(
    'gets 404 by id for what is hidden by: %s',
    async (why) => {
      const input = { params: { id: hidden[why] } };
      const { image, media, viewed } = contentApi;
      for (const endpoint of [resourcesApi.get, image, media, viewed]) {
        expect((await employee.fetch(endpoint, input)).status, endpoint.path).toBe(404);
      }
      expect((await org.admin.fetch(image, input)).status).toBe(200);
    },
  );

  test('finds none of it through lists, containers, search, labels, counts or top', async () => {
    const theirs = ['Acme', 'Leeds', 'Finance'];
    expect(await titles(employee, resourcesApi.list, { forMe: false })).toEqual(theirs);
    expect(await titles(employee, resourcesApi.list, { containerId: box })).toEqual(theirs);
    expect(await titles(employee, resourcesApi.list, { search: 'secret' })).toEqual([]);
    expect(await titles(employee, resourcesApi.top)).toEqual(['Acme']);
    expect((await employee(resourcesApi.labels)).tags).toEqual([]);
    expect(await employee(resourcesApi.count)).toMatchObject({ total: 3, views: { total: 1 } });
    expect(await org.admin(resourcesApi.count)).toMatchObject({ total: 9, views: { total: 6 } });
    expect((await employee(containersApi.list)).data).toMatchObject([{ id: box, resources: 3 }]);
    expect((await get(employee, resourcesApi, open)).link).toMatchObject([{ value: box }]);
    await expect(titles(employee, resourcesApi.list, { containerId: secretBox })).rejects.toThrow(
      'container not found',
    );
    const statusOf = async (endpoint, id) =>
      (await employee.fetch(endpoint, { params: { id } })).status;
    expect(await statusOf(contentApi.image, secretBox)).toBe(404);
    expect(await statusOf(contentApi.media, open)).toBe(200);
  });

  test('sees a future item from midnight on its day, by the organisation’s clocks', async () => {
    const read = () => get(employee, resourcesApi, hidden.future);
    await expect(at('2026-06-11T22:59:00Z', read)).rejects.toMatchObject({ status: 404 });
    expect((await at('2026-06-11T23:00:00Z', read)).status).toBe('published');
  });

  test('is not shown private news, and nor is a manager in the hub', async () => {
    const id = await publish(org.admin, { title: 'secret', visibility: 1 }, 'news');
    await expect(get(employee, newsApi, id)).rejects.toThrow('news not found');
    expect(await titles(org.admin, newsApi.list, { forMe: true })).toEqual([]);
    expect(await titles(org.admin, newsApi.list)).toEqual(['secret']);
  });

  test('gets the text and links that the preview showed', async () => {
    const body = { description: '<h1>Hi</h1><img src=x>', link: [box, secretBox] };
    body.link = body.link.map((value) => ({ type: 'container', value }));
    const previewed = await org.admin(contentApi.preview, { body });
    expect(previewed).toMatchObject({ description: '<h2>Hi</h2>', link: [{ title: 'Box' }] });
    const id = await article(org.admin, 'Previewed', body);
    expect(await get(employee, resourcesApi, id)).toMatchObject(previewed);
  });
});

test('a person counts once a day, and counts and top follow the period', async () => {
  const org = await server.addOrganisation();
  const [ann, bob] = [await addEmployee(org), await addEmployee(org)];
  const old = await article(org.admin, 'Old', { date: '2026-01-01' });
  const fresh = await publish(org.admin, { title: 'Fresh', type: 'PODCAST' });
  await article(org.admin, 'Unread');
  for (const day of ['03', '04', '05']) await at(`2026-06-${day}T12:00:00Z`, () => view(ann, old));
  await Promise.all([ann, ann, bob].map((reader) => view(reader, fresh)));

  expect(await org.admin(resourcesApi.count, { query: { filter: 'week' } })).toEqual({
    ...{ article: 2, video: 0, podcast: 1, total: 3 },
    views: { article: 1, video: 0, podcast: 2, total: 3 },
  });
  expect(await titles(org.admin, resourcesApi.top, { filter: 'week' })).toEqual(['Fresh', 'Old']);
  expect((await org.admin(resourcesApi.top)).data).toMatchObject([
    { title: 'Old', views: 3 },
    { title: 'Fresh', views: 2 },
  ]);
});

test('the sample is marked, has views, and is added once', async () => {
  const org = await server.addOrganisation();
  const staff = [{ accountId: (await addEmployee(org)).id }, { accountId: org.admin.id }];
  const load = async () =>
    addSampleContent(server.services, await org.admin.actor(), staff, '2026-06-11');
  await load();
  const first = await org.admin(resourcesApi.count);
  await load();
  expect(await org.admin(resourcesApi.count)).toEqual(first);
  expect(first.views.total).toBeGreaterThan(0);
  for (const [api, count] of [
    [resourcesApi, 12],
    [newsApi, 6],
    [containersApi, 3],
  ]) {
    const { data } = await org.admin(api.list, { query: { forMe: true, pageSize: 25 } });
    expect(data.filter(({ isSample }) => isSample)).toHaveLength(count);
  }
});
