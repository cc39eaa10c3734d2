import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { dataSetsApi } from '../../app/contract/data-sets';
import { directoryApi as api } from '../../app/contract/directory';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { shareLinksApi } from '../../app/contract/share-links';
import { subscriptionsApi } from '../../app/contract/subscriptions';
import { usersApi } from '../../app/contract/users';
import { viewsApi } from '../../app/contract/views';
import { addMember } from '../../app/server/features/accounts';
import { notify, notifyAndMail } from '../../app/server/features/notifications';
import { PIXEL } from './support/image';
import { mailOf } from './support/mail';
import { uploadRows } from './support/query';
import { PASSWORD, startServer } from './support/server';
import { storedFiles } from './support/stored-files';
import { editUpload, startUpload } from './support/upload';
import { change, invite, placesOf, refusal, signIn, the } from './support/users';

let server, db;
beforeAll(async () => {
  server = await startServer();
  db = server.services.db;
});
afterAll(() => server.stop());

const ZELDA = { firstName: 'Zelda', lastName: 'Quartz', phoneNumber: '0113 496 0000' };
const me = async (client) => (await client(accountsApi.userInfo)).data.user;
const setPhoto = (client, bytes) => client(api.setPhoto, {}, { file: new Blob([bytes]) });
const filesIn = (...folder) => readdir(path.join(server.dataDir, ...folder.map(String)));

test('the directory has active colleagues, and only the details that they made public', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const [zelda, plain, left] = [await addUser({}), await addUser({}), await addUser({})];
  const supplier = await addUser({ roles: ['supplier-portal-access'] });
  await change(admin, left, { status: 'inactive' });
  await invite(admin, 'invited@example.com');
  await zelda(api.updateProfile, { body: { ...ZELDA, employeeData: { jobTitle: 'Chief' } } });
  const list = async (search = undefined) => (await plain(api.list, { query: { search } })).items;

  expect(new Set((await list()).map(({ id }) => id))).toEqual(
    new Set([admin.id, zelda.id, plain.id]),
  );
  expect(await list('zelda q')).toMatchObject([{ contact: null, jobTitle: '' }]);
  expect(await list(zelda.email)).toEqual([]);
  await zelda(api.updateProfile, { body: { ...ZELDA, isPublic: true } });
  expect((await list('zelda'))[0].contact).toMatchObject({
    email: zelda.email,
    phoneNumber: ZELDA.phoneNumber,
  });
  expect(await refusal(zelda(api.updateProfile, { body: { ...ZELDA, revision: 1 } }))).toMatch(
    /^409/,
  );

  await setPhoto(zelda, PIXEL);
  expect((await plain.fetch(api.photo, the(zelda))).headers.get('content-type')).toBe('image/png');
  expect((await supplier.fetch(api.photo, the(zelda))).status).toBe(403);
  expect((await supplier.fetch(api.list)).status).toBe(403);
});

test('a photo is known by its content, and one that is replaced is not kept', async () => {
  const { admin, scope } = await server.addOrganisation();
  expect(await refusal(setPhoto(admin, '<svg/>'))).toBe('400 Only jpg, jpeg, png will be accepted');
  await setPhoto(admin, PIXEL);
  const first = (await me(admin)).photoURL;
  await setPhoto(admin, PIXEL);
  expect((await me(admin)).photoURL).not.toBe(first);
  expect(await storedFiles(server, scope)).toHaveLength(1);
  await admin(api.removePhoto);
  expect((await me(admin)).photoURL).toBeNull();
  expect(await storedFiles(server, scope)).toEqual([]);
});

test('exports all that is held about someone, and erasing leaves none of it', async () => {
  const { admin, addUser, scope } = await server.addOrganisation();
  const zelda = await addUser({ roles: ADMIN_PERMISSIONS, groups: ['Basic_Users'] });
  await addMember((await server.addOrganisation({ isSample: true })).scope, zelda.id, {});
  await zelda(api.updateProfile, { body: ZELDA });
  await uploadRows(zelda, [{ Location: 'Leeds', Data: 1 }], { fileName: 'gas.csv' });
  const draft = await startUpload(
    zelda,
    'Date,Gas (kWh)\n2024-01-01,5\n2024-02-01,6\n2024-03-01,x',
  );
  await editUpload(zelda, draft, { corrections: [{ row: 4, column: 'Gas (kWh)', value: '7' }] });
  const params = { id: (await zelda(viewsApi.page, { params: { page: 'dashboard' } })).viewId };
  await zelda(shareLinksApi.create, { params, body: {} });
  await zelda(subscriptionsApi.create, { params, ...subscriptionsApi.create.example });
  const { perspective } = await zelda(viewsApi.create, { body: { viewTitle: 'Gas' } });
  await zelda(viewsApi.bookmark, {
    params: { id: perspective.viewId },
    body: { bookmarked: true },
  });
  await change(admin, zelda, { restrictions: { location: [(await placesOf(admin)).Leeds] } });
  await notifyAndMail(scope, server.origin, [zelda.id], { title: 'Hello Zelda' });
  const aboutHer = {
    title: 'Zelda asked to join',
    link: `/management/users/edit-user/${zelda.id}`,
  };
  await notifyAndMail(scope, server.origin, [admin.id], aboutHer);
  await notify(scope, [admin.id], { title: `Mail to ${zelda.email} was not delivered` });
  await mailOf(server, scope);
  const blobs = await storedFiles(server, scope);
  const mails = await filesIn('outbox');
  await setPhoto(zelda, PIXEL);

  const text = await (await admin.fetch(usersApi.exportData, the(zelda))).text();
  expect(JSON.parse(text)).toMatchObject({
    user: { ...ZELDA, email: zelda.email, groups: [{ name: 'Basic_Users' }] },
    photo: `data:image/png;base64,${Buffer.from(PIXEL).toString('base64')}`,
    sessions: [{}],
    notifications: [{ title: 'Hello Zelda' }],
    mail: [{ subject: 'Hello Zelda' }],
    bookmarks: [{ view_id: perspective.viewId }],
    links: [{ view_id: params.id }],
    subscriptions: [{ view_id: params.id }],
    uploads: [{ file_name: 'gas.csv' }, {}],
    correctedDataSets: [{ id: draft.id }],
  });
  const { token } = await db.selectFrom('share_links').select('token').executeTakeFirst();
  expect(text).not.toMatch(new RegExp(`argon2|${token}`));
  expect((await (await zelda.fetch(api.exportOwnData)).json()).user).toEqual(JSON.parse(text).user);

  await admin(usersApi.erase, the(zelda));
  // Every table is searched, so one that a later feature adds is too.
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    const own = rows.filter((row) =>
      name === 'accounts'
        ? row.id === zelda.id
        : (row.organisation_id ?? scope.organisationId) >= scope.organisationId,
    );
    expect(JSON.stringify(own), name).not.toMatch(
      new RegExp(`Zelda|Quartz|0113 496|${zelda.email}`),
    );
    if (name !== 'audit_log')
      expect(
        rows.filter((row) => row.account_id === zelda.id),
        name,
      ).toEqual([]);
  }
  expect(await storedFiles(server, scope)).toEqual(blobs);
  expect(await filesIn('outbox')).toHaveLength(mails.length - 2);
  const { items } = await admin(dataSetsApi.listDataSets, { query: {} });
  expect(items.map(({ uploadedBy }) => uploadedBy)).toContain('Erased user');
  expect(await refusal(signIn(server, zelda.email, PASSWORD))).toContain('no user');
});

test('erasing leaves an account that another organisation uses, with its profile there', async () => {
  const [home, other] = [await server.addOrganisation(), await server.addOrganisation()];
  const user = await home.addUser({});
  await user(api.updateProfile, { body: ZELDA });
  await addMember(other.scope, user.id, {});
  expect((await other.admin(usersApi.get, the(user))).phoneNumber).toBe('');
  await other.admin(usersApi.erase, the(user));
  expect(await me(user)).toMatchObject({
    ...ZELDA,
    organisations: [{ id: home.scope.organisationId }],
  });
});
