import { afterAll, beforeAll, expect, test } from 'vitest';
import { communicationsApi as api } from '../../app/contract/communications';
import { onboardingApi } from '../../app/contract/onboarding';
import { addEmployee } from './support/employees';
import { PIXEL_URL } from './support/image';
import { mailOf } from './support/mail';
import { startServer } from './support/server';
import { usageOf } from './support/usage';
import { refusal, the } from './support/users';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

async function staff() {
  const org = await server.addOrganisation();
  const ann = await addEmployee(org, { department: 'Sales' });
  return { ...org, ann, bob: await addEmployee(org, { department: 'Legal' }) };
}

const ownOf = async (person) => (await person(api.own, { query: {} })).data;

test('questions are answered together, in at most 1,500 characters, and each asker is mailed once', async () => {
  const { scope, admin, ann, bob } = await staff();
  const ask = async (person, subject) =>
    (await person(api.ask, { body: { subject, question: 'How many?' } })).id;
  const ids = [await ask(ann, 'Leave'), await ask(bob, 'Holiday')];
  const answer = (body) => admin(api.answer, { body: { ids, ...body } });
  expect(await refusal(answer({ response: 'x'.repeat(1501) }))).toMatch(/at most 1500 characters/);
  const response = 'x'.repeat(1500);
  await answer({ response });
  await answer({ response });
  expect(await refusal(answer({ response: 'Other', replaces: '' }))).toMatch(
    /"Leave" already has an answer/,
  );

  expect(await ownOf(ann)).toMatchObject([{ subject: 'Leave', status: 'answered', response }]);
  expect((await mailOf(server, scope)).map(({ to, subject }) => [to.text, subject])).toEqual([
    [ann.email, 'You have an answer to "Leave"'],
    [bob.email, 'You have an answer to "Holiday"'],
  ]);
});

test('an action changes all of its requests or none', async () => {
  const { admin, ann } = await staff();
  const make = async (request) => (await ann(api.request, { body: { request } })).id;
  const ids = [await make('Chair'), await make('Desk')];
  const act = (action, chosen) => admin(api.act, { body: { action, ids: chosen } });
  const statuses = async () => (await ownOf(ann)).map(({ status }) => status).reverse();
  await act('decline', [ids[1]]);
  expect(await refusal(act('accept', ids))).toMatch(/is declined, so you cannot accept it/);
  expect(await statuses()).toEqual(['open', 'declined']);
  await act('reopen', [ids[1]]);
  await act('accept', ids);
  await act('complete', [ids[0]]);
  expect(await statuses()).toEqual(['completed', 'accepted']);
  const { data } = await admin(api.requests, { query: { status: 'accepted' } });
  expect(data).toMatchObject([
    { request: 'Desk', requestedBy: expect.stringMatching(/^Test User/) },
  ]);
});

test('ratings run from 1 to 5, and are averaged over people, not departments', async () => {
  const { admin, ann, bob } = await staff();
  const rate = (person, feedback) => person(api.rate, { body: { subject: 'Canteen', feedback } });
  for (const bad of [0, 6, 2.5]) expect(await refusal(rate(ann, bad))).toMatch(/from 1 to 5/);
  for (const [person, rating] of [
    [ann, 5],
    [ann, 4],
    [ann, 3],
    [bob, 1],
  ])
    await rate(person, rating);
  expect(await admin(api.summary)).toEqual({
    open: { request: 0, question: 0, feedback: 4 },
    ratings: 4,
    averageRating: 3.25,
  });
  expect(await usageOf(admin, ['rating'], 'area')).toEqual({ Ask: [3.25] });
  expect(await usageOf(admin, ['rating', 'ratings'], 'department')).toEqual({
    Sales: [4, 3],
    Legal: [1, 1],
  });
});

test('the first three onboarding screens are numbered, and a reorder keeps their images', async () => {
  const { admin, ann } = await staff();
  const save = (screens, revision) =>
    admin(onboardingApi.saveScreens, { body: { screens, revision } });
  await save(['A', 'B', 'C', 'D'].map((name) => ({ name, imageUrl: PIXEL_URL })));
  const before = await admin(onboardingApi.screens);
  await save(['D', 'A', 'B', 'C'].map((name) => ({ name })));
  expect(await refusal(save(before.data, before.revision))).toMatch(/409/);

  const { data } = await admin(onboardingApi.screens);
  expect(data.map(({ name, orderId }) => name + orderId)).toEqual(['D1', 'A2', 'B3', 'Cnull']);
  expect(data[0].imageUrl).toBe(before.data[3].imageUrl);
  expect(await ann(onboardingApi.screens)).toMatchObject({ data: data.slice(0, 3), isDone: false });
  const imageStatus = async (screen) =>
    (await ann.fetch(onboardingApi.screenImage, the(screen))).status;
  expect([await imageStatus(data[0]), await imageStatus(data[3])]).toEqual([200, 404]);
  await ann(onboardingApi.finish);
  expect([
    (await ann(onboardingApi.screens)).isDone,
    (await admin(onboardingApi.screens)).isDone,
  ]).toEqual([true, false]);
});
