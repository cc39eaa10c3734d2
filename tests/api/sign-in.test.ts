import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { securityApi } from '../../app/contract/security';
import { signInApi as api } from '../../app/contract/sign-in';
import {
  addMember,
  createAccount,
  findAccount,
  sendInvitation,
  setPassword,
} from '../../app/server/features/accounts';
import { timestamp } from '../../app/server/platform/database';
import { mailOf } from './support/mail';
import { clientFor, PASSWORD, startServer } from './support/server';
import { appCode, codeIn } from './support/sign-in';

let server;
let db;
beforeAll(async () => {
  server = await startServer();
  db = server.services.db;
});
afterAll(() => server.stop());

const call = (endpoint, body) => server.visitor(endpoint, { body });
const login = (username, password = PASSWORD, more = {}) =>
  call(accountsApi.login, { username, password, ...more });
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ body: { code } });
const ended = (client) =>
  expect(client(accountsApi.userInfo)).rejects.toMatchObject({ status: 401 });
const lastMail = async (org) => (await mailOf(server, org.scope)).at(-1);
const names = { firstName: 'Sample', lastName: 'Joiner' };

describe('a forgotten password', () => {
  const ask = (username) => server.visitor(api.requestCode, { query: { username } });
  async function begin() {
    const org = await server.addOrganisation();
    const username = org.admin.email;
    await ask(username);
    const verify = (code) => call(api.verifyCode, { username, code });
    return { org, username, verify, code: codeIn(await lastMail(org)) };
  }

  test('is replaced by code and token, each once, and ends the sessions', async () => {
    const { org, username, verify, code } = await begin();
    const stored = await Promise.all(
      ['one_time_codes', 'outbox'].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`[ "]${code}\\b`));
    const set = (token) => call(api.setForgotten, { username, token, newPassword: 'new one' });
    await refused(set(code), 'auth/expired-token');
    const { token } = await verify(`${code.slice(0, 3)} ${code.slice(3)}`);
    await refused(verify(code), 'auth/wrong-code');
    await set(token);
    await refused(set(token), 'auth/expired-token');
    await ended(org.admin);
    await refused(login(username), 'auth/wrong-password');
    await login(username, 'new one');
    expect((await findAccount(db, username)).password_hash).toMatch(/^\$argon2id\$/);
    expect((await lastMail(org)).subject).toBe('Your Tessera password was changed');
  });

  test.each([
    [4, true],
    [5, false],
  ])('after %i wrong tries the right code works: %s', async (tries, works) => {
    const { verify, code } = await begin();
    const wrong = code === '000000' ? '000001' : '000000';
    await Promise.all(
      Array.from({ length: tries }, () => refused(verify(wrong), 'auth/wrong-code')),
    );
    expect(await verify(code).then(Boolean, () => false)).toBe(works);
  });

  test('a code lasts ten minutes, and an account gets five an hour', async () => {
    const { org, username, verify, code } = await begin();
    const own = (query) => query.where('account_id', '=', org.admin.id).executeTakeFirst();
    const { expires_at } = await own(db.selectFrom('one_time_codes').selectAll());
    expect(Math.round((Date.parse(expires_at) - Date.now()) / 300_000)).toBe(2);
    await own(db.updateTable('one_time_codes').set({ expires_at: timestamp(-1) }));
    await refused(verify(code), 'auth/wrong-code');
    for (let count = 0; count < 6; count++) await ask(username);
    expect(await mailOf(server, org.scope)).toHaveLength(5);
  });

  test('an unknown address answers as a known one does', async () => {
    expect(await ask('nobody@example.com')).toEqual({});
    const typed = { username: 'nobody@example.com', code: '123456' };
    await refused(call(api.verifyCode, typed), 'auth/wrong-code');
  });
});

test('a temporary password opens nothing until it is changed', async () => {
  const { admin } = await server.addOrganisation();
  await setPassword(db, admin.id, 'temporary', { isTemporary: true });
  await refused(login(admin.email, 'temporary'), 'auth/temporary-password');
  const change = (newPassword) =>
    call(api.resetPassword, { username: admin.email, password: 'temporary', newPassword });
  await refused(change('five5'), 'auth/weak-password');
  await expect(change('temporary')).rejects.toThrow(/must differ/);
  expect((await change('six666')).data.user.email).toBe(admin.email);
  await login(admin.email, 'six666');
});

describe('an invitation', () => {
  async function invite(org, email) {
    const accountId =
      (await findAccount(db, email))?.id ?? (await createAccount(db, { email, ...names }));
    await addMember(org.scope, accountId, { groups: ['ESG_Managers'] }, 'invited');
    await sendInvitation(org.scope, server.origin, { accountId, ...names });
    const invitation = /invitation=(\S+)/.exec((await lastMail(org)).text)[1];
    const accept = (more) => call(api.register, { invitation, email, ...names, ...more });
    return { accept, offer: () => call(api.invitation, { token: invitation }) };
  }

  test('sets the first password, once, for its own address, and grants no asked role', async () => {
    const org = await server.addOrganisation({ name: 'Inviter' });
    const { accept, offer } = await invite(org, 'new@example.com');
    expect(await offer()).toMatchObject({ organisation: 'Inviter', hasAccount: false });
    await refused(login('new@example.com'), 'auth/wrong-password');
    await expect(accept({ password: PASSWORD, email: 'x@example.com' })).rejects.toThrow(/another/);
    const { user } = await accept({ password: PASSWORD, role: 'admin', lastName: 'Chosen' });
    expect(user).toMatchObject({ clientName: 'Inviter', displayName: 'Sample Chosen' });
    expect(user.roles).toContain('manage_datasets_read');
    expect(user.roles).not.toContain('manage_users');
    await expect(accept({ password: 'another' })).rejects.toThrow(/used or has expired/);
  });

  test('to an account in use takes its password, and changes nothing of it', async () => {
    const [{ admin }, org] = [await server.addOrganisation(), await server.addOrganisation()];
    const { accept, offer } = await invite(org, admin.email);
    expect((await offer()).hasAccount).toBe(true);
    expect((await login(admin.email)).data.user.organisations).toHaveLength(1);
    await refused(accept({ password: 'a guess' }), 'auth/wrong-password');
    const { user } = await accept({ password: PASSWORD });
    expect(user).toMatchObject({ firstName: 'Test', organisations: { length: 2 } });
  });
});

test('asking to join needs leave, then a verified address, and gives no session', async () => {
  const org = await server.addOrganisation();
  const email = 'asker@example.com';
  const register = (more) => call(api.register, { email, password: PASSWORD, ...names, ...more });
  await expect(register()).rejects.toMatchObject({ status: 403 });
  await db
    .updateTable('organisations')
    .set({ allows_requests: 1 })
    .where('id', '=', org.scope.organisationId)
    .execute();
  await refused(register({ email: org.admin.email }), 'auth/email-already-in-use');
  await refused(register({ email: 'no address' }), 'auth/invalid-email');

  await register({ password: 'of someone else' });
  expect(await register()).toEqual({ accessToken: null, user: null });
  await refused(login(email), 'auth/unverified');
  const typed = { username: email, code: codeIn(await lastMail(org)) };
  await refused(
    call(api.verifyEmail, { ...typed, password: 'of someone else' }),
    'auth/wrong-password',
  );
  await call(api.verifyEmail, { ...typed, password: PASSWORD });
  await refused(login(email), 'auth/awaiting-approval');
  expect(await lastMail(org)).toMatchObject({
    subject: 'Sample Joiner asks to join',
    to: { text: org.admin.email },
  });
});

describe('a second factor', () => {
  async function enrol() {
    const { admin } = await server.addOrganisation();
    const begin = (password) => admin(securityApi.beginSecondFactor, { body: { password } });
    await refused(begin('a guess'), 'auth/wrong-password');
    const { secret } = await begin(PASSWORD);
    await login(admin.email);
    const first = appCode(secret);
    const body = { code: first };
    const { recoveryCodes } = await admin(securityApi.confirmSecondFactor, { body });
    const enter = (code) => login(admin.email, PASSWORD, { code });
    return { admin, secret, first, recoveryCodes, enter };
  }

  test('is asked for at sign-in and at a change of password, and no code counts twice', async () => {
    const { admin, secret, first, recoveryCodes, enter } = await enrol();
    await refused(enter(undefined), 'auth/code-required');
    const change = { username: admin.email, password: PASSWORD, newPassword: 'new one' };
    await refused(call(api.resetPassword, change), 'auth/code-required');
    await refused(enter(first), 'auth/wrong-code');
    await refused(enter(appCode(secret, 9)), 'auth/wrong-code');
    await enter(appCode(secret, 1));
    await enter(recoveryCodes[0].toUpperCase());
    await refused(enter(recoveryCodes[0]), 'auth/wrong-code');
    expect(await admin(securityApi.status)).toMatchObject({ recoveryCodesLeft: 7 });
    await admin(securityApi.removeSecondFactor, { body: { code: recoveryCodes[1] } });
    await enter(undefined);
  });

  test('makes a guesser wait after ten wrong codes', async () => {
    const { recoveryCodes, enter } = await enrol();
    for (let count = 0; count < 10; count++) await refused(enter('guess'), 'auth/wrong-code');
    await refused(enter(recoveryCodes[0]), 'auth/too-many-codes');
  });
});

test('an API token has its owner’s rights, makes no credentials, and can be revoked', async () => {
  const org = await server.addOrganisation();
  const body = { name: 'Nightly', days: 30 };
  const { id, token } = await org.admin(securityApi.createToken, { body });
  const script = clientFor(server.origin, token);
  expect((await script(accountsApi.groups)).groups).toHaveLength(4);
  await expect(script(securityApi.createToken, { body })).rejects.toThrow(/API token cannot/);
  const { items } = await org.admin(securityApi.tokens, { query: {} });
  expect(items).toMatchObject([{ id, name: 'Nightly', usedAt: expect.any(String) }]);
  const colleague = await org.addUser({});
  await expect(colleague(securityApi.revoke, { params: { id } })).rejects.toThrow(/not found/);
  await org.admin(securityApi.revoke, { params: { id } });
  await ended(script);
});

test('sessions are listed by device, and the others can be ended', async () => {
  const { admin } = await server.addOrganisation();
  const body = { username: admin.email, password: PASSWORD };
  const headers = { 'user-agent': 'Mozilla/5.0 (Windows NT 10.0) Chrome/140 Safari/537 Edg/140' };
  const { data } = await server.visitor(accountsApi.login, { body }, { headers });
  expect((await admin(securityApi.sessions, { query: {} })).items).toMatchObject([
    { name: 'Edge on Windows', isCurrent: false, address: '127.0.0.1' },
    { isCurrent: true },
  ]);
  await admin(securityApi.endOtherSessions);
  await ended(clientFor(server.origin, data.accessToken));
  expect((await admin(securityApi.sessions, { query: {} })).total).toBe(1);
});

test('a page that expects another organisation than its cookie names is refused', async () => {
  const { admin, scope } = await server.addOrganisation();
  const expecting = (id) =>
    admin(accountsApi.userInfo, {}, { headers: { 'x-tessera-session': `${admin.id}/${id}` } });
  await expecting(scope.organisationId);
  await expect(expecting(scope.organisationId + 1)).rejects.toMatchObject({ status: 401 });
});

test('a setting makes an unknown address and a wrong password answer alike', async () => {
  const quiet = await startServer({ env: { TESSERA_UNIFORM_SIGN_IN_ERRORS: '1' } });
  const { admin } = await quiet.addOrganisation();
  for (const username of [admin.email, 'nobody@example.com']) {
    const body = { username, password: 'a guess' };
    await refused(quiet.visitor(accountsApi.login, { body }), 'auth/invalid-credential');
  }
  await quiet.stop();
});
