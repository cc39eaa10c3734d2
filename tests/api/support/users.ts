import { expect } from 'vitest';
import { accountsApi } from '../../../app/contract/accounts';
import { signInApi } from '../../../app/contract/sign-in';
import { userGroupsApi } from '../../../app/contract/user-groups';
import { usersApi } from '../../../app/contract/users';
import { clientFor } from './server';

export const the = ({ id }) => ({ params: { id } });

export const change = (admin, user, body) => admin(usersApi.update, { ...the(user), body });

export const invite = (admin, email, more = {}) =>
  admin(usersApi.add, { body: { email, firstName: 'Ada', lastName: 'Okafor', ...more } });

/** The status and message of a call that must fail. */
export const refusal = (call) =>
  call.then(
    () => 'accepted',
    ({ status, message }) => `${status} ${message}`,
  );

export async function groupNamed(admin, name) {
  return (await admin(userGroupsApi.list)).groups.find((group) => group.name === name);
}

/** The ids of the organisation's places, by name. */
export async function placesOf(admin) {
  const { filters } = await admin(usersApi.filters);
  return Object.fromEntries(
    Object.values(filters).flatMap((places) => places.map(({ id, name }) => [name, id])),
  );
}

export async function signIn({ origin }, username, password) {
  const { data } = await clientFor(origin)(accountsApi.login, { body: { username, password } });
  return Object.assign(clientFor(origin, data.accessToken), { user: data.user });
}

/** With a temporary password, which must be changed first. */
export async function firstSignIn(server, username, password) {
  expect(await refusal(signIn(server, username, password))).toContain('temporary');
  const body = { username, password, newPassword: 'one of their own' };
  await clientFor(server.origin)(signInApi.resetPassword, { body });
  return signIn(server, username, body.newPassword);
}
