import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { organisationApi } from '../../app/contract/organisation';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { signInApi } from '../../app/contract/sign-in';
import { userGroupsApi as groupsApi } from '../../app/contract/user-groups';
import { usersApi as api } from '../../app/contract/users';
import { viewsApi } from '../../app/contract/views';
import {
  accountOfIdentity,
  addMember,
  createAccount,
  holdersOf,
  linkIdentity,
  loadAccount,
  markVerified,
} from '../../app/server/features/accounts';
import { mailOf } from './support/mail';
import { uploadRows } from './support/query';
import { PASSWORD, startServer } from './support/server';
import {
  change,
  firstSignIn,
  groupNamed,
  invite,
  placesOf,
  refusal,
  signIn,
  the,
} from './support/users';

const MANAGER = ['admin-portal-access', 'manage_users'];
let server, db;
beforeAll(async () => {
  server = await startServer();
  db = server.services.db;
});
afterAll(() => server.stop());

async function withSites() {
  const org = await server.addOrganisation();
  const sites = ['Leeds', 'York', 'Yorke'];
  await uploadRows(
    org.admin,
    sites.map((Location) => ({ Location, Department: 'Sales', Data: 1 })),
  );
  return { ...org, places: await placesOf(org.admin) };
}
const emails = async (admin, query) =>
  (await admin(api.list, { query })).items.map(({ email }) => email);
const setPassword = (admin, user) =>
  admin(api.setTemporaryPassword, { ...the(user), body: { password: 'for today' } });

describe('adding and editing', () => {
  test('stores every field, changes only those given, and refuses a stale edit', async () => {
    const { admin, places, scope } = await withSites();
    const group = await groupNamed(admin, 'Supplier_Managers');
    const added = await invite(admin, ' Ada@Example.com', {
      password: 'for today',
      roles: ['insights_pulse'],
      groups: [{ id: group.id }],
      restrictions: { location: [places.Leeds], company: [] },
      employeeData: { jobTitle: 'Buyer', departmentId: places.Sales, startDate: '2021-03-01' },
      city: 'Otley',
      country: 'GB',
    });
    const shown = {
      username: 'ada@example.com',
      status: 'active',
      dataRestrictionType: 'location',
      restrictions: { location: [places.Leeds] },
      employeeData: { jobTitle: 'Buyer', department: 'Sales', startDate: '2021-03-01' },
      groups: [{ name: 'Supplier_Managers' }],
      city: 'Otley',
      isPublic: false,
    };
    expect(added).toMatchObject({
      ...shown,
      roles: ['insights_pulse'],
      permissions: ['admin-portal-access', 'insights_pulse', 'manage_suppliers', 'manage_events'],
    });
    expect((await firstSignIn(server, 'ada@example.com', 'for today')).user).toMatchObject(shown);

    const edit = { lastName: 'Bello', employeeData: { departmentId: null }, revision: 1 };
    expect(await change(admin, added, edit)).toMatchObject({
      ...shown,
      displayName: 'Ada Bello',
      employeeData: { jobTitle: 'Buyer', department: '' },
    });
    expect(await refusal(change(admin, added, { city: 'Hull', revision: 1 }))).toMatch(/^409/);
    const log = db.selectFrom('audit_log').where('organisation_id', '=', scope.organisationId);
    expect(JSON.stringify(await log.selectAll().execute())).not.toMatch(/ada@|Bello|Otley|Buyer/);
  });

  test('refuses places and groups of another organisation, and a misspelt restriction', async () => {
    const [{ admin }, other] = [await server.addOrganisation(), await withSites()];
    const { id } = await groupNamed(other.admin, 'Basic_Users');
    for (const [more, message] of [
      [{ restrictions: { location: [other.places.York] } }, 'There is no location'],
      [{ employeeData: { locationId: other.places.York } }, 'There is no location'],
      [{ groups: [{ id }] }, 'There is no group'],
      [{ restrictions: { locations: [1] } }, 'not by locations'],
      [{ firstName: ' ' }, 'First name is required.'],
      [{ password: '' }, 'at least 6 characters'],
    ]) {
      expect(await refusal(invite(admin, 'no@example.com', more))).toContain(message);
    }
    expect(await emails(admin, {})).toEqual([admin.email]);
  });

  test('searches, filters, sorts and pages', async () => {
    const { admin } = await server.addOrganisation();
    const { id } = await groupNamed(admin, 'Basic_Users');
    await invite(admin, 'z@example.com', { firstName: 'amy', groups: [{ id }] });
    await invite(admin, 'b@example.com', {
      firstName: 'Bo',
      employeeData: { jobTitle: '50% time' },
    });
    expect(await emails(admin, {})).toEqual(['z@example.com', 'b@example.com', admin.email]);
    expect(await emails(admin, { sort: 'email', pageSize: 2, page: 2 })).toEqual(['z@example.com']);
    expect(await emails(admin, { search: 'AMY oka' })).toEqual(['z@example.com']);
    expect(await emails(admin, { search: '%' })).toEqual(['b@example.com']);
    expect(await emails(admin, { group: id })).toEqual(['z@example.com']);
    expect(await emails(admin, { membership: 'active' })).toEqual([admin.email]);

    const names = (await admin(api.roles)).roles.map(({ name }) => name);
    expect(names).toEqual(names.toSorted());
    expect(names).toContain('manage_users');
    expect(names).not.toContain('supplier-portal-access');
  });

  test('a department that someone works in cannot be removed', async () => {
    const { admin } = await server.addOrganisation();
    const place = await admin(organisationApi.addPlace, {
      params: { kind: 'department' },
      body: { name: 'Legal' },
    });
    await change(admin, admin, { employeeData: { departmentId: place.id } });
    expect(await refusal(admin(organisationApi.removePlace, the(place)))).toContain(
      'employee data',
    );
  });

  test('an edit during a merge keeps the place that undoing it brings back', async () => {
    const { admin, places } = await withSites();
    const user = await invite(admin, 'merged@example.com', {
      restrictions: { location: [places.Yorke] },
      employeeData: { locationId: places.Yorke },
    });
    const params = { kind: 'location', id: places.Yorke };
    await admin(catalogueApi.merge, { params, body: { into: places.York } });
    const merged = await admin(api.get, the(user));
    expect(merged.employeeData.location).toBe('York');
    await change(admin, user, merged);
    await admin(catalogueApi.undoMerge, { params });
    expect(await admin(api.get, the(user))).toMatchObject({
      restrictions: { location: [places.Yorke] },
      employeeData: { location: 'Yorke' },
    });
  });
});

test('removing a role or a group, and deactivating, act on the next request', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const user = await addUser({ roles: ['admin-portal-access', 'manage_datasets_read'] });
  const status = async () => (await user.fetch(dataSetsApi.listDataSets)).status;
  expect(await status()).toBe(200);
  await change(admin, user, { roles: [] });
  expect(await status()).toBe(403);
  const group = await groupNamed(admin, 'ESG_Managers');
  await change(admin, user, { groups: [group] });
  expect(await status()).toBe(200);
  await admin(groupsApi.update, { ...the(group), body: { ...group, roles: [] } });
  expect(await status()).toBe(403);

  await change(admin, user, { status: 'inactive' });
  expect(await status()).toBe(401);
  expect(await refusal(signIn(server, user.email, PASSWORD))).toContain('disabled');
  await change(admin, user, { status: 'active' });
  expect(await status()).toBe(401);
  expect((await signIn(server, user.email, PASSWORD)).user.status).toBe('active');
});

describe('joining', () => {
  test('an invitation tells the admin nothing of the account, and gives no hold on it', async () => {
    const [{ admin, scope }, other] = [
      await server.addOrganisation(),
      await server.addOrganisation(),
    ];
    const { email } = other.admin;
    await change(other.admin, other.admin, { firstName: 'Private', city: 'Private' });
    const withPassword = invite(admin, email, { password: 'for today' });
    await expect(withPassword).rejects.toMatchObject({
      body: { code: 'auth/email-already-in-use' },
    });

    const user = await invite(admin, email);
    expect(user).toMatchObject({
      displayName: 'Ada Okafor',
      status: 'inactive',
      membership: 'invited',
    });
    expect(JSON.stringify(await admin(api.list, { query: {} }))).not.toContain('Private');
    expect(await emails(admin, { search: 'Private' })).toEqual([]);
    expect(await (await admin.fetch(api.exportData, the(user))).text()).not.toContain('Private');
    expect(await refusal(invite(admin, email))).toContain('already among');

    expect((await change(admin, user, { status: 'inactive' })).membership).toBe('invited');
    expect(await refusal(change(admin, user, { status: 'active' }))).toMatch(/^409/);
    expect(await refusal(admin(api.approve, the(user)))).toMatch(/^409/);
    expect(await refusal(change(admin, user, { email: 'mine@example.com' }))).toMatch(/^403/);
    expect(await refusal(setPassword(admin, user))).toMatch(/^403/);
    expect((await change(admin, user, { firstName: 'Adah' })).firstName).toBe('Adah');

    await admin(api.resendInvitation, the(user));
    const links = (await mailOf(server, scope)).map(({ text }) => /invitation=\S+/.exec(text)[0]);
    expect(new Set(links).size).toBe(2);
    await admin(api.withdrawInvitation, the(user));
    expect(await emails(admin, {})).toEqual([admin.email]);
    expect((await other.admin(accountsApi.userInfo)).data.user.firstName).toBe('Private');
  });

  test('an invitation lets its holder in, with the rights that were chosen', async () => {
    const { admin, scope } = await server.addOrganisation();
    const user = await invite(admin, 'new@example.com', { roles: MANAGER });
    const [, invitation] = /invitation=(\S+)/.exec((await mailOf(server, scope))[0].text);
    const body = { ...user, password: PASSWORD, firstName: 'Adaeze', invitation };
    await server.visitor(signInApi.register, { body });
    expect((await signIn(server, user.email, PASSWORD)).user.roles).toEqual(MANAGER);
    expect(await admin(api.get, the(user))).toMatchObject({
      membership: 'active',
      firstName: 'Adaeze',
    });
  });

  test('withdrawing frees a new address', async () => {
    const { admin } = await server.addOrganisation();
    await admin(api.withdrawInvitation, the(await invite(admin, 'typo@example.com')));
    expect((await invite(admin, 'typo@example.com', { password: 'for today' })).status).toBe(
      'active',
    );
  });

  test('a request shows once its address is verified, and is answered by mail', async () => {
    const { admin, scope } = await server.addOrganisation({ name: 'Acme' });
    const ask = async (email) => {
      const id = await createAccount(db, {
        email,
        password: PASSWORD,
        firstName: 'A',
        lastName: 'B',
      });
      await addMember(scope, id, {}, 'requested');
      return { id };
    };
    const [yes, no] = [await ask('yes@example.com'), await ask('not@example.com')];
    expect(await emails(admin, {})).toEqual([admin.email]);
    expect(await refusal(admin(api.approve, the(yes)))).toBe('404 User not found');
    for (const { id } of [yes, no]) await markVerified(db, id);
    expect(await refusal(setPassword(admin, yes))).toMatch(/^403/);

    await admin(api.approve, the(yes));
    await admin(api.decline, the(no));
    expect((await signIn(server, 'yes@example.com', PASSWORD)).user.roles).toEqual([]);
    expect(await emails(admin, {})).toEqual(['yes@example.com', admin.email]);
    expect((await mailOf(server, scope)).map(({ to, text }) => [to.text, text])).toEqual([
      ['yes@example.com', expect.stringContaining('was approved')],
      ['not@example.com', expect.stringContaining('was declined')],
    ]);
  });
});

describe('an account', () => {
  test('that another organisation uses is not the admin’s to change', async () => {
    const { admin, addUser } = await server.addOrganisation();
    const user = await addUser({});
    await addMember((await server.addOrganisation({ isSample: true })).scope, user.id, {});
    expect((await change(admin, user, { firstName: 'Free' })).accountLock).toBeNull();

    await invite((await server.addOrganisation()).admin, user.email);
    for (const call of [
      () => change(admin, user, { firstName: 'Taken' }),
      () => change(admin, user, { email: 'taken@example.com' }),
      () => setPassword(admin, user),
      () => admin(api.removeSecondFactor, the(user)),
    ]) {
      expect(await refusal(call())).toMatch(/^403 Another organisation/);
    }
    const same = { firstName: 'Free', email: user.email, roles: ['insights_pulse'] };
    expect((await change(admin, user, same)).roles).toEqual(['insights_pulse']);
  });

  test('loses what its old address and password opened', async () => {
    const { admin, addUser } = await server.addOrganisation();
    const user = await addUser({});
    const identity = { issuer: 'https://id.example.com', subject: '7' };
    await linkIdentity(db, user.id, identity);
    expect(await refusal(change(admin, user, { email: admin.email }))).toContain('already exists');
    await change(admin, user, { email: 'moved@example.com' });
    expect((await user.fetch(accountsApi.userInfo)).status).toBe(401);
    expect((await loadAccount(db, user.id)).email_verified).toBe(0);
    expect(await accountOfIdentity(db, identity)).toBeUndefined();

    await db
      .insertInto('second_factors')
      .values({ account_id: user.id, secret: 'A', is_on: 1 })
      .execute();
    expect((await admin(api.get, the(user))).hasSecondFactor).toBe(true);
    await admin(api.removeSecondFactor, the(user));
    await setPassword(admin, user);
    expect((await admin(api.get, the(user))).hasSecondFactor).toBe(false);
    expect(await refusal(signIn(server, 'moved@example.com', PASSWORD))).toContain(
      'Wrong password',
    );
    await firstSignIn(server, 'moved@example.com', 'for today');
    expect(await refusal(setPassword(admin, admin))).toContain('under Settings');
  });
});

describe('an admin', () => {
  test('gives no permission that they lack, and cannot touch someone who holds more', async () => {
    const { admin, addUser } = await server.addOrganisation();
    const manager = await addUser({ roles: MANAGER });
    const [strong, basic] = [
      await groupNamed(admin, 'ESG_Managers'),
      await groupNamed(admin, 'Basic_Users'),
    ];
    const dormant = await addUser({ groups: ['ESG_Managers', 'Basic_Users'] });
    await change(admin, dormant, { status: 'inactive' });
    const edit = (group, roles) =>
      manager(groupsApi.update, { ...the(group), body: { ...group, roles } });
    for (const call of [
      () => change(manager, manager, { roles: [...MANAGER, 'manage_settings'] }),
      () => change(manager, manager, { groups: [strong] }),
      () => invite(manager, 'a@example.com', { groups: [strong] }),
      () => invite(admin, 'a@example.com', { roles: ['supplier-portal-access'] }),
      () => manager(groupsApi.create, { body: { name: 'Mine', roles: ['manage_settings'] } }),
      () => edit(basic, ['manage_settings']),
      () => edit(basic, MANAGER),
      () => edit(strong, []),
      () => manager(groupsApi.remove, the(strong)),
      () => change(manager, admin, { status: 'inactive' }),
      () => change(manager, admin, { email: 'mine@example.com' }),
      () => change(manager, dormant, { status: 'active' }),
      () => setPassword(manager, admin),
      () => manager(api.removeSecondFactor, the(admin)),
      () => manager(api.exportData, the(admin)),
      () => manager(api.erase, the(admin)),
    ]) {
      expect(await refusal(call()), String(call)).toMatch(/^403/);
    }
    expect((await invite(manager, 'a@example.com', { roles: MANAGER })).canManage).toBe(true);
  });

  test('who is restricted gives nobody wider data', async () => {
    const { admin, addUser, places } = await withSites();
    const local = await addUser({
      roles: ADMIN_PERMISSIONS,
      restrictions: { location: ['Leeds'] },
    });
    expect((await local(api.filters)).filters.location.map(({ name }) => name)).toEqual(['Leeds']);
    for (const restrictions of [
      {},
      { location: [places.Leeds, places.York] },
      { department: [places.Sales] },
    ]) {
      expect(await refusal(invite(local, 'w@example.com', { restrictions }))).toMatch(/^403/);
      expect(await refusal(change(local, local, { restrictions }))).toMatch(/^403/);
    }
    expect(await refusal(invite(local, 'w@example.com'))).toMatch(/^403/);
    expect(await refusal(setPassword(local, admin))).toMatch(/^403/);
    await addUser({ groups: ['Basic_Users'] });
    const group = await groupNamed(local, 'Basic_Users');
    const opened = { ...the(group), body: { ...group, roles: ADMIN_PERMISSIONS } };
    expect(await refusal(local(groupsApi.update, opened))).toMatch(/^403/);

    const restrictions = { location: [places.Leeds], department: [places.Sales] };
    expect((await invite(local, 'w@example.com', { restrictions })).dataRestrictionType).toBe(
      'mixed',
    );
  });

  test('who is the last cannot go by any path', async () => {
    const { admin } = await server.addOrganisation();
    await invite(admin, 'not.yet@example.com', { roles: ADMIN_PERMISSIONS });
    const group = { name: 'Admins', roles: ADMIN_PERMISSIONS, revision: 1 };
    const { id } = await admin(groupsApi.create, { body: group });
    await change(admin, admin, { roles: [], groups: [{ id }] });
    for (const call of [
      () => change(admin, admin, { groups: [] }),
      () => change(admin, admin, { groups: [], roles: ['manage_users'] }),
      () => change(admin, admin, { status: 'inactive' }),
      () => admin(api.erase, the(admin)),
      () => admin(groupsApi.update, { params: { id }, body: { ...group, roles: [] } }),
      () => admin(groupsApi.remove, { params: { id } }),
    ]) {
      expect(await refusal(call()), String(call)).toMatch(/^409 This would leave nobody/);
    }
  });

  test.each([
    ['each other', (a, b) => [change(a, b, { status: 'inactive' }), b(api.erase, the(a))]],
    ['themselves', (a, b) => [change(a, a, { roles: [] }), change(b, b, { roles: [] })]],
  ])('remains when two remove %s at once', async (_name, race) => {
    const { admin, addUser, scope } = await server.addOrganisation();
    const calls = race(admin, await addUser({ roles: ADMIN_PERMISSIONS }));
    expect((await Promise.all(calls.map(refusal))).sort()).toEqual([
      expect.stringMatching(/^4/),
      'accepted',
    ]);
    expect(await holdersOf(scope, 'manage_users')).toHaveLength(1);
  });
});

test('a view follows its group’s new name, and keeps the group from being deleted', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const reader = await addUser({ roles: ['admin-portal-access', 'insights_reports_read'] });
  const body = { viewTitle: 'Pay', userGroups: ['Basic_Users'] };
  const view = { id: (await admin(viewsApi.create, { body })).perspective.viewId };
  const group = await groupNamed(admin, 'Basic_Users');
  const rename = (name) => admin(groupsApi.update, { ...the(group), body: { ...group, name } });
  expect(await refusal(rename('esg_managers'))).toContain('already a group called ESG_Managers');
  await rename('Board');
  expect(await refusal(rename('Stale'))).toMatch(/^409 Someone else/);
  expect((await admin(viewsApi.get, the(view))).userGroups).toEqual(['Board']);

  expect(await refusal(admin(groupsApi.remove, the(group)))).toContain('who may open Pay');
  expect((await reader.fetch(viewsApi.get, the(view))).status).toBe(404);
  await admin(viewsApi.remove, the(view));
  await admin(groupsApi.remove, the(group));
  expect(await groupNamed(admin, 'Board')).toBeUndefined();
});

test('the list follows every change to what it is sorted and filtered by', async () => {
  const { admin, addUser, scope } = await server.addOrganisation();
  const names = async (query = {}) =>
    (await admin(api.list, { query })).items.map(({ firstName }) => firstName).join();
  const invited = await invite(admin, 'listed@example.com', { firstName: 'Zoe' });
  expect(await names()).toBe('Test,Zoe');
  await change(admin, invited, { firstName: 'Bea', revision: invited.revision });
  expect(await names()).toBe('Bea,Test');

  const user = await addUser({ roles: [] });
  await db.updateTable('accounts').set({ first_name: 'Al' }).where('id', '=', user.id).execute();
  expect(await names()).toBe('Al,Bea,Test');

  await db
    .updateTable('accounts')
    .set({ email: 'al@example.org' })
    .where('id', '=', user.id)
    .execute();
  expect(await names({ search: 'example.org' })).toBe('Al');

  const roles = JSON.stringify(['supplier-portal-access']);
  const owned = { organisation_id: scope.organisationId };
  const { id } = await db
    .insertInto('user_groups')
    .values({ ...owned, name: 'Outside', roles })
    .returning('id')
    .executeTakeFirstOrThrow();
  const setRoles = (to) =>
    db.updateTable('user_groups').set({ roles: to }).where('id', '=', id).execute();
  await db
    .insertInto('group_members')
    .values({ ...owned, account_id: user.id, group_id: id })
    .execute();
  expect(await names()).toBe('Bea,Test');
  await setRoles('[]');
  expect(await names()).toBe('Al,Bea,Test');
  await setRoles(roles);
  expect(await names()).toBe('Bea,Test');
  await db.deleteFrom('user_groups').where('id', '=', id).execute();
  expect(await names()).toBe('Al,Bea,Test');

  const account = {
    email: 'asks@example.com',
    password: PASSWORD,
    firstName: 'Cy',
    lastName: 'Ng',
  };
  const asking = await createAccount(db, account);
  await addMember(scope, asking, {}, 'requested');
  expect(await names()).toBe('Al,Bea,Test');
  await markVerified(db, asking);
  expect(await names()).toBe('Al,Bea,Cy,Test');
});
