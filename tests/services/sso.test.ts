import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import {
  addMember,
  createAccount,
  findAccount,
  hasSecondFactor,
  sendInvitation,
} from '../../app/server/features/accounts';
import { readConfig } from '../../app/server/platform/config';
import { clientFor, PASSWORD, startServer } from '../api/support/server';
import { openPage } from '../browser/support/app';
import { launchBrowser } from '../browser/support/browser';
import { startProvider } from './support/provider';

let provider;
let server;
let trusting;
let org;
beforeAll(async () => {
  provider = await startProvider();
  server = await startServer({ env: provider.env });
  trusting = await startServer({ env: { ...provider.env, TESSERA_OIDC_TRUST_EMAIL: 'true' } });
  provider.open(server.origin, trusting.origin);
  org = await server.addOrganisation();
});
afterAll(() => Promise.all([server.stop(), trusting.stop(), provider.stop()]));

function person(subject, email, claims = { email_verified: true }) {
  provider.people.set(subject, { email, ...claims });
  return subject;
}

/** Goes as a browser would, as far as the provider's answer. `finish` delivers that. */
async function begin(login, { next = '/user/account', app = server, alter = (url) => url } = {}) {
  const jar = new Map();
  async function step(url, init = {}) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const { headers } = await fetch(url, { ...init, redirect: 'manual', headers: { cookie } });
    for (const line of headers.getSetCookie()) jar.set(.../^(.*?)=([^;]*)/.exec(line).slice(1));
    return new URL(headers.get('location'), url).href;
  }
  const form = await step(
    alter(await step(`${app.origin}/api/sso/start?${new URLSearchParams({ next })}`)),
  );
  const answer = await step(await step(form, { method: 'POST', body: `login=${login}` }));
  async function finish(url = answer) {
    const landed = new URL(await step(url));
    const token = jar.get('tessera_session');
    const info = token && (await clientFor(app.origin, token)(accountsApi.userInfo));
    return {
      to: landed.href,
      failure: landed.searchParams.get('sso'),
      email: info?.data.user.email,
    };
  }
  return { answer, finish, jar };
}
const signOn = async (...how) => (await begin(...how)).finish();
const refused = (failure) => ({ failure, email: undefined });
const signIn = (username) =>
  server.visitor(accountsApi.login, { body: { username, password: PASSWORD } });

test('in a browser, a stranger is told why not, and a user lands where they were going', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser, server);
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));
  async function signOnAs(login) {
    await page.getByRole('link', { name: 'Continue with Acme ID' }).click();
    await page.getByLabel('Login').fill(login);
    await page.getByRole('button', { name: 'Go on' }).click();
  }
  await page.goto('/management/audit');
  await signOnAs(person('stranger', 'stranger@example.com'));
  await page.getByRole('alert').getByText('Ask an administrator for an invitation').waitFor();
  await page.context().clearCookies({ domain: 'localhost' });
  await signOnAs(person('admin', org.admin.email));
  await page.getByText('Linked their account to single sign-on').waitFor();
  expect(page.url()).toBe(`${server.origin}/management/audit`);
  expect([...hosts]).toEqual([server.origin, provider.env.TESSERA_OIDC_ISSUER]);
  expect(await findAccount(server.services.db, 'stranger@example.com')).toBeUndefined();
});

test('the first sign-in goes by email and later ones by subject, which no other takes over', async () => {
  const { email } = await org.addUser({});
  expect(await signOn(person('ann', email.toUpperCase()))).toMatchObject({ email });
  expect(await signOn(person('ann', 'renamed@example.com', {}))).toMatchObject({ email });
  expect(await signOn(person('successor', email))).toMatchObject(refused('taken'));
  expect((await signIn(email)).data.user.email).toBe(email);
});

test('an email must be verified, or left unmarked by a provider that the operator trusts', async () => {
  const { email } = await org.addUser({});
  expect(await signOn(person('silent', email, {}))).toMatchObject(refused('unverified'));
  const { admin } = await trusting.addOrganisation();
  const app = { app: trusting };
  const doubted = person('doubted', admin.email, { email_verified: false });
  expect(await signOn(doubted, app)).toMatchObject(refused('unverified'));
  expect(await signOn(person('entra', admin.email, {}), app)).toMatchObject({ email: admin.email });
});

test('an unverified account loses what its maker set, and its invitation is accepted', async () => {
  const { db } = server.services;
  const [email, names] = ['new@example.com', { firstName: 'New', lastName: 'Comer' }];
  const accountId = await createAccount(db, { email, password: PASSWORD, ...names });
  await db
    .insertInto('second_factors')
    .values({ account_id: accountId, secret: 'A', is_on: 1 })
    .execute();
  await addMember(org.scope, accountId, {}, 'invited');
  await sendInvitation(org.scope, server.origin, { accountId, ...names });
  expect(await signOn(person('new', email))).toMatchObject({ email });
  expect(await findAccount(db, email)).toMatchObject({ email_verified: 1, password_hash: '' });
  expect(await hasSecondFactor(db, accountId)).toBe(false);
});

test('the provider answers for the second factor, but not for a deactivated user', async () => {
  const { db } = server.services;
  const { id, email } = await org.addUser({});
  await db.insertInto('second_factors').values({ account_id: id, secret: 'A', is_on: 1 }).execute();
  expect(await signOn(person('leaver', email))).toMatchObject({ email });
  expect(await hasSecondFactor(db, id)).toBe(true);
  await db
    .updateTable('members')
    .set({ status: 'inactive' })
    .where('account_id', '=', id)
    .execute();
  expect(await signOn('leaver')).toMatchObject(refused('inactive'));
  expect(await signOn('nobody')).toMatchObject(refused('denied'));
});

test('an answer counts once, in time, for the browser and the request that asked', async () => {
  const { email } = await org.addUser({});
  const login = person('bob', email);
  const [mine, theirs] = [await begin(login), await begin(login)];
  expect(await mine.finish(theirs.answer)).toMatchObject(refused('expired'));
  const swapped = new URL(mine.answer);
  swapped.searchParams.set('code', new URL((await begin(login)).answer).searchParams.get('code'));
  expect(await mine.finish(swapped.href)).toMatchObject(refused('failed'));
  const alter = (url) => url.replace('nonce=', 'nonce=x');
  expect(await signOn(login, { alter })).toMatchObject(refused('failed'));

  const kept = theirs.jar.get('tessera_sso');
  expect(await theirs.finish()).toMatchObject({ email });
  theirs.jar.set('tessera_sso', kept).delete('tessera_session');
  expect(await theirs.finish()).toMatchObject(refused('failed'));

  const late = await begin(login);
  const { now } = server.services;
  onTestFinished(() => void (server.services.now = now));
  server.services.now = () => new Date(Date.now() + 601_000);
  expect(await late.finish()).toMatchObject(refused('expired'));
});

test('next leads only to a screen of the app', async () => {
  const login = person('carol', (await org.addUser({})).email);
  const next = '/general/social?range=last%20year';
  expect((await signOn(login, { next })).to).toBe(server.origin + next);
  const outside = [
    '//a.example',
    '/\\a.example',
    '/.//a.example',
    'https://a.example',
    '/\t/a.example',
  ];
  for (const next of [...outside, '/api/sso/start']) {
    expect((await signOn(login, { next })).to).toBe(`${server.origin}/`);
  }
});

test('a provider that is down is said to be, and stops neither the server nor passwords', async () => {
  const down = await startProvider();
  const app = await startServer({ env: down.env });
  onTestFinished(() => Promise.all([app.stop(), down.stop()]));
  const { admin } = await app.addOrganisation();
  const { headers } = await fetch(`${app.origin}/api/sso/start?next=/a`, { redirect: 'manual' });
  expect(headers.get('location')).toBe('/auth/login?sso=unavailable&next=%2Fa');
  down.open(app.origin);
  down.people.set('back', { email: admin.email, email_verified: true });
  expect(await signOn('back', { app })).toMatchObject({ email: admin.email });
});

test('a provider may list several ways for a client to sign in, and take only Basic', async () => {
  const strict = await startProvider({ takesOnlyBasic: true });
  const app = await startServer({ env: strict.env });
  onTestFinished(() => Promise.all([app.stop(), strict.stop()]));
  const { admin } = await app.addOrganisation();
  strict.open(app.origin);
  strict.people.set('known', { email: admin.email, email_verified: true });
  expect(await signOn('known', { app })).toMatchObject({ email: admin.email });
});

test('settings must be whole, and use https except on loopback', () => {
  const read = (env) => () => readConfig({ ...provider.env, ...env }, { dataDir: '.' });
  expect(read({ TESSERA_OIDC_CLIENT_ID: '' })).toThrow('needs TESSERA_OIDC_CLIENT_ID');
  expect(read({ TESSERA_OIDC_ISSUER: 'http://127.0.0.1.example.com' })).toThrow(
    'must be an https:',
  );
});
