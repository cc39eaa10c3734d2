import { decodeJwt } from 'jose';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi as api } from '../../app/contract/accounts';
import { addMember } from '../../app/server/features/accounts';
import { clientFor, PASSWORD, startServer } from './support/server';

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-31T12:30:00Z' });
  acme = await server.addOrganisation({ name: 'Acme' });
});
afterAll(() => server.stop());

const login = (username, password = PASSWORD) => ({ body: { username, password } });
const refusal = (status, body = {}) => ({ status, body });

test('signing in gives a five-day token that names the user and the organisation', async () => {
  const { data } = await server.visitor(api.login, login(` ${acme.admin.email.toUpperCase()}`));
  const claims = decodeJwt(data.accessToken);
  expect(claims).toMatchObject({ preferred_username: acme.admin.email, clientName: 'Acme' });
  expect(claims.exp - claims.iat).toBeCloseTo(5 * 86_400, -2);
});

test('a failed sign-in says why, with its code', async () => {
  await expect(server.visitor(api.login, login('nobody@example.com'))).rejects.toMatchObject(
    refusal(400, { code: 'auth/user-not-found' }),
  );
  await expect(server.visitor(api.login, login(acme.admin.email, 'no'))).rejects.toMatchObject(
    refusal(400, { code: 'auth/wrong-password', errorDesc: 'Wrong password.' }),
  );
  await expect(server.visitor(api.login, login('not an address'))).rejects.toMatchObject(
    refusal(400, { errorDesc: 'The email address is not valid.', path: 'body.username' }),
  );
});

test('guessing at one account is slowed down, and others can still sign in', async () => {
  const attempt = () => server.visitor.fetch(api.login, login('guessed@example.com'));
  const statuses = [];
  for (let count = 0; count < 16; count++) statuses.push((await attempt()).status);
  expect(statuses).toEqual([...Array(15).fill(400), 429]);
  expect((await server.visitor.fetch(api.login, login(acme.admin.email))).status).toBe(200);
});

test('signing out and deactivation both act at once', async () => {
  const [leaver, disabled] = [await acme.addUser({}), await acme.addUser({})];
  await leaver(api.logout);
  await acme.scope.db
    .updateTable('members')
    .set({ status: 'inactive' })
    .where('account_id', '=', disabled.id)
    .execute();
  for (const user of [leaver, disabled]) {
    await expect(user(api.userInfo)).rejects.toMatchObject(
      refusal(401, { errorDesc: 'Invalid authorization token' }),
    );
  }
  await expect(server.visitor(api.login, login(disabled.email))).rejects.toMatchObject(
    refusal(400, { code: 'auth/user-disabled' }),
  );
});

test('a group grants its permissions, which count only with access to the admin area', async () => {
  const member = await acme.addUser({ groups: ['Report_Admins'] });
  const outsider = await acme.addUser({ roles: ['insights_reports_create'] });
  expect((await member(api.groups)).groups).toHaveLength(4);
  await expect(outsider(api.groups)).rejects.toMatchObject(refusal(403));
});

test("the page's cookie is HttpOnly, and writes only from our own origin", async () => {
  const response = await server.visitor.fetch(api.login, login((await acme.addUser({})).email));
  const [cookie, ...flags] = response.headers.get('set-cookie').split('; ');
  expect(flags).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax']));
  const logout = (origin) =>
    fetch(server.origin + api.logout.path, { method: 'POST', headers: { cookie, origin } });
  expect((await logout('https://elsewhere.example')).status).toBe(403);
  expect((await logout(server.origin)).status).toBe(200);
});

test('an account in two organisations switches, with the rights and the date of each', async () => {
  const kiwi = await server.addOrganisation({ name: 'Kiwi', timeZone: 'Pacific/Auckland' });
  const user = await acme.addUser({ groups: ['ESG_Managers'] });
  await addMember(kiwi.scope, user.id, {});
  expect((await user(api.userInfo)).data.user.today).toBe('2026-03-31');
  const { data } = await user(api.switchOrganisation, {
    params: { id: kiwi.scope.organisationId },
  });
  const info = await clientFor(server.origin, data.accessToken)(api.userInfo);
  expect(info.data.user).toMatchObject({ clientName: 'Kiwi', roles: [], today: '2026-04-01' });
});

test('organisation settings refuse a stale write, a bad zone and a bad fiscal start', async () => {
  const { admin } = await server.addOrganisation();
  const body = { name: 'Renamed', timeZone: 'Asia/Kolkata', fiscalYearStart: '04-06', revision: 1 };
  const save = (changes) => admin(api.updateOrganisation, { body: { ...body, ...changes } });
  expect(await save()).toMatchObject({ ...body, revision: 2 });
  await expect(save()).rejects.toMatchObject(refusal(409));
  await expect(save({ timeZone: 'Mars' })).rejects.toThrow(/not a time zone/);
  await expect(save({ fiscalYearStart: '02-30' })).rejects.toThrow(/fiscal year must start/);
});
