import { afterAll, beforeAll, expect, test } from 'vitest';
import { groupsApi } from '../../app/contract/interest-groups';
import { notificationsApi } from '../../app/contract/notifications';
import { pillarsApi } from '../../app/contract/pillars';
import { postsApi } from '../../app/contract/posts';
import { usageApi } from '../../app/contract/usage';
import { addEmployee } from './support/employees';
import { PIXEL, PIXEL_URL } from './support/image';
import { startServer } from './support/server';
import { refusal, the } from './support/users';
import { usageOf } from './support/usage';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

async function walkers() {
  const org = await server.addOrganisation();
  const [ann, bob] = [
    await addEmployee(org, { department: 'Sales' }),
    await addEmployee(org, { department: 'Legal' }),
  ];
  const body = { name: 'Walkers', image: PIXEL_URL, clientPillarId: 3 };
  const group = the(await org.admin(groupsApi.create, { body }));
  const write = async (by, fields) => the(await by(postsApi.create, { ...group, body: fields }));
  return { ...org, ann, bob, group, write };
}

const titlesFor = async (person) =>
  (await person(notificationsApi.list, { query: {} })).items.map(({ title }) => title);

test('counts come from what people did, each once, and feed the usage cube', async () => {
  const { admin, ann, bob, group, write } = await walkers();
  const idea = await write(ann, { title: 'Lockers', isIdea: true });
  const other = await write(bob, { title: '<b>Route</b>' });
  for (const person of [ann, bob, bob]) {
    await person(groupsApi.follow, { ...group, body: { followed: true } });
    await person(postsApi.like, { ...idea, body: { liked: true } });
  }
  await admin(postsApi.view, idea);
  await bob(postsApi.comment, { ...idea, body: { text: 'Yes please' } });
  for (const liked of [true, false]) await ann(postsApi.like, { ...other, body: { liked } });

  expect(await ann(groupsApi.get, group)).toMatchObject({
    ...{ title: 'Walkers', pillar: 'Environment and ways of working', isFollowed: true },
    ...{ followers: 2, posts: 2, likes: 2, trendingPosts: 1, ideasGenerated: 1 },
  });
  expect((await ann(postsApi.feed, { query: {} })).data).toMatchObject([
    { content: { title: '<b>Route</b>' }, likes: 0, views: 1, isOwn: false, isLiked: false },
    { content: { title: 'Lockers' }, likes: 2, comments: 1, views: 3, isOwn: true, isLiked: true },
  ]);
  expect((await admin(postsApi.feed, { query: {} })).total).toBe(0);
  expect(await titlesFor(ann)).toEqual(['New comment on "Lockers"']);
  expect(Buffer.from(await (await bob.fetch(groupsApi.cover, group)).arrayBuffer())).toEqual(PIXEL);

  for (const [person, area] of [
    [ann, 'home'],
    [ann, 'groups'],
    [ann, 'home'],
    [bob, 'ask'],
  ]) {
    await person(usageApi.viewed, { body: { area } });
  }
  const measures = ['activeUsers', 'visits', 'views', 'posts', 'comments', 'likes'];
  expect(await usageOf(admin, measures, 'department')).toEqual({
    Sales: [1, 1, 3, 1, null, 1],
    Legal: [1, 1, 1, 1, 1, 1],
  });
});

test('a reported post is dismissed or removed, and its author never learns who reported it', async () => {
  const { admin, ann, bob, group, write } = await walkers();
  const [kept, spam] = [await write(ann, { title: 'Kept' }), await write(ann, { title: 'Spam' })];
  const report = (post, reason) =>
    bob(postsApi.report, { ...post, body: { reason, remarks: 'See it' } });
  await admin(postsApi.saveReasons, { body: { reasons: ['Advert', 'Rude'], revision: 0 } });
  expect(
    await refusal(admin(postsApi.saveReasons, { body: { reasons: ['Late'], revision: 0 } })),
  ).toMatch(/409/);
  expect(await refusal(report(spam, 'Off topic'))).toMatch(/Choose one of the reasons/);
  await report(kept, 'Rude');
  await report(spam, 'Advert');
  expect(await refusal(report(spam, 'Rude'))).toMatch(/already reported/);

  const waiting = async () =>
    (await admin(postsApi.reported, { ...group, query: {} })).data.map(({ reason }) => reason);
  expect(await waiting()).toEqual(['Advert', 'Rude']);
  expect((await admin(postsApi.remarks, { ...spam, query: {} })).data).toMatchObject([
    { raisedBy: expect.stringMatching(/^Test User/), remarks: 'See it' },
  ]);
  expect(await ann(groupsApi.get, group)).toMatchObject({ reportedPosts: 0 });
  expect(await ann(postsApi.get, spam)).toMatchObject({ isReported: false });
  expect(await refusal(bob(postsApi.remove, spam))).toMatch(/403/);

  await admin(postsApi.dismiss, kept);
  await admin(postsApi.removeReported, spam);
  expect(await waiting()).toEqual([]);
  expect((await bob(postsApi.list, { ...group, query: {} })).data).toMatchObject([kept.params]);
  expect(await titlesFor(ann)).toEqual(['Your post "Spam" was removed']);
});

test('a search ignores the case of any letter', async () => {
  const { ann, group, write } = await walkers();
  for (const title of ['Müller 100%', 'MÜLLER', 'Muller', 'ПРИВЕТ']) await write(ann, { title });
  const found = async (search) => (await ann(postsApi.list, { ...group, query: { search } })).total;
  expect(await Promise.all(['MÜLL', 'müll', 'привет', '%'].map(found))).toEqual([2, 2, 1, 1]);
});

test('only its author or a moderator deletes a comment', async () => {
  const { admin, ann, bob, write } = await walkers();
  const post = await write(ann, { title: 'Hello' });
  const say = async (text) => the(await bob(postsApi.comment, { ...post, body: { text } }));
  const [first, second] = [await say('One'), await say('Two'), await say('Three')];
  expect(await refusal(ann(postsApi.removeComment, first))).toMatch(/403/);
  await bob(postsApi.removeComment, first);
  await admin(postsApi.removeComment, second);
  expect((await ann(postsApi.comments, { ...post, query: {} })).data).toMatchObject([
    { text: 'Three' },
  ]);
});

test('switching a pillar off hides its groups, posts and images from employees', async () => {
  const { admin, ann, group, write } = await walkers();
  const post = await write(ann, { title: 'Hello', coverImage: PIXEL_URL });
  const newOrganizationalPillars = [{ pillarId: 3, isEnabledForTenant: false }];
  await admin(pillarsApi.save, { body: { newOrganizationalPillars } });
  expect((await ann(groupsApi.list, { query: {} })).total).toBe(0);
  expect(await refusal(ann(groupsApi.get, group))).toMatch(/Interest Group not found/);
  for (const [endpoint, input] of [
    [groupsApi.cover, group],
    [postsApi.get, post],
    [postsApi.cover, post],
  ]) {
    expect((await ann.fetch(endpoint, input)).status).toBe(404);
  }
  expect(await admin(groupsApi.get, group)).toMatchObject({ isHidden: true, posts: 1 });
  const { data } = await ann(pillarsApi.list);
  expect(data.map(({ isEnabledForTenant }) => Number(isEnabledForTenant)).join('')).toBe(
    '11011111',
  );
  expect(data[2].description).toBe('Where, when and how the work gets done.');
});

test('events are found by the days that they touch, and followers hear of them', async () => {
  const { admin, ann, bob, group } = await walkers();
  await ann(groupsApi.follow, { ...group, body: { followed: true } });
  const add = (name, startDate, endDate) =>
    admin(groupsApi.addEvent, { ...group, body: { name, startDate, endDate } });
  const late = await add('Late', '2027-03-31T23:00', '2027-03-31T23:30');
  await add('Long', '2027-02-20', '2027-03-01');
  await add('After', '2027-04-01', '2027-04-01');
  expect(await refusal(add('Backwards', '2027-03-02', '2027-03-01'))).toMatch(/400/);
  expect(await refusal(add('Mixed', '2027-03-01', '2027-03-02T10:00'))).toMatch(
    /both the start and the end/,
  );

  const query = { from: '2027-03-01', to: '2027-03-31' };
  const { data } = await ann(groupsApi.followedEvents, { query });
  expect(data.map(({ name }) => name)).toEqual(['Long', 'Late']);
  expect((await bob(groupsApi.followedEvents, { query })).total).toBe(0);
  expect(await titlesFor(ann)).toContain('New event in Walkers: Late');
  const rename = () =>
    admin(groupsApi.updateEvent, { ...the(late), body: { ...data[1], name: 'Later' } });
  await rename();
  expect(await refusal(rename())).toMatch(/409/);

  // London is an hour ahead of UTC in July.
  await add('Instants', '2027-07-01T23:30:00.000Z', '2027-07-01T20:00:00-05:00');
  expect(
    (await ann(groupsApi.followedEvents, { query: { from: '2027-07-01' } })).data,
  ).toMatchObject([{ startDate: '2027-07-02T00:30', endDate: '2027-07-02T02:00' }]);
  expect(await refusal(add('No date', {}, '2027-03-01'))).toMatch(/400/);
});
