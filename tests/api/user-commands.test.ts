import { existsSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { runTessera } from './support/cli';
import { PASSWORD, startServer } from './support/server';
import { change, firstSignIn, refusal, signIn } from './support/users';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Runs beside the server, on its database. */
const user = (args, env = {}) =>
  runTessera(['user', ...args, '--data', server.dataDir], undefined, {
    TESSERA_DATABASE_URL: server.services.config.databaseUrl,
    ...env,
  });

test('create makes an organisation with its admin, and leaves an account its password', async () => {
  const args = ['create', '--email', 'Boss@example.com', '--time-zone', 'Asia/Tokyo'];
  const first = await user([...args, '--organisation', 'Acme'], {
    TESSERA_USER_PASSWORD: PASSWORD,
  });
  expect(first).toMatchObject({ code: 0, out: expect.not.stringContaining(PASSWORD) });
  const second = await user([...args, '--organisation', 'Birch']);
  expect(second.out).toContain('keeps its password');
  const boss = await signIn(server, 'boss@example.com', PASSWORD);
  expect(boss.user).toMatchObject({
    roles: ADMIN_PERMISSIONS,
    organisation: { timeZone: 'Asia/Tokyo' },
    organisations: [{ name: 'Birch' }, { name: 'Acme' }],
  });

  const unclear = await user(['recover', '--email', 'boss@example.com']);
  expect(unclear).toMatchObject({
    code: 2,
    err: expect.stringMatching(/--organisation[^]*Acme[^]*Birch/),
  });
  expect((await boss.fetch(accountsApi.userInfo)).status).toBe(200);
});

test('recover lets a locked-out user back in as an admin', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const lost = await addUser({});
  await change(admin, lost, { status: 'inactive' });
  const factor = { account_id: lost.id, secret: 'A', is_on: 1 };
  await server.services.db.insertInto('second_factors').values(factor).execute();

  const { out } = await user(['recover', '--email', lost.email]);
  const [, password] = /shown only now: (\S+)/.exec(out);
  expect((await firstSignIn(server, lost.email, password)).user.roles).toEqual(ADMIN_PERMISSIONS);
  expect(await server.services.db.selectFrom('second_factors').selectAll().execute()).toEqual([]);
  expect(await refusal(signIn(server, lost.email, PASSWORD))).toContain('Wrong password');
});

test('recover makes no database in a mistyped folder', async () => {
  const folder = path.join(server.dataDir, 'typo');
  const { err } = await runTessera([
    'user',
    'recover',
    '--email',
    'a@example.com',
    '--data',
    folder,
  ]);
  expect(err).toContain('There is no Tessera database');
  expect(existsSync(folder)).toBe(false);
});
