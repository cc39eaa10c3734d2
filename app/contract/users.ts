import { array, boolean, number, object, string, type InferType } from 'yup';
import { authErrors, email, newPassword, requiredText } from './accounts';
import type { PlaceKind } from './catalogue';
import { download, endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';
import { PERMISSIONS } from './permissions';
import { contactFields, employeeFields, profile, restrictions } from './profile';

export const userMessages = {
  notFound: 'User not found',
  alreadyMember: 'Someone with this email address is already among the users.',
  inviteInstead: `${authErrors['auth/email-already-in-use']} Send an invitation instead.`,
  notYoursToGrant: (labels: string[]): string =>
    `You cannot give a permission that you do not hold: ${labels.join(', ')}.`,
  widerThanYours: (kind: PlaceKind): string =>
    `Your own data is limited by ${kind}, so theirs must be limited to the same places or fewer.`,
  holdsMore: 'This person holds permissions or data that you do not, so you cannot manage them.',
  lastAdmin:
    'This would leave nobody who can manage users. Make someone else an administrator first.',
  noSuchPlace: (kind: PlaceKind, id: number): string => `There is no ${kind} with the id ${id}.`,
  noSuchGroup: (id: number): string => `There is no group with the id ${id}.`,
  locked: {
    invited: 'Only the person who was invited can accept, and their account is theirs until then.',
    requested: 'This person has asked to join. Approve or decline the request first.',
    shared:
      'Another organisation also uses this account, or it is a supplier’s, so only its holder can change its name, email address, password or second factor.',
  },
  ownSignIn: 'Change your own password and second factor under Settings.',
  notInvited: 'This person has no invitation waiting.',
  notRequested: 'This person has no request waiting.',
  approved: (organisation: string, link: string): { subject: string; text: string } => ({
    subject: `You have joined ${organisation} in Tessera`,
    text: `Your request to join ${organisation} was approved. Sign in at\n\n${link}`,
  }),
  declined: (organisation: string): { subject: string; text: string } => ({
    subject: `Your request to join ${organisation}`,
    text: `Your request to join ${organisation} in Tessera was declined.`,
  }),
};

export const MEMBERSHIPS = ['active', 'inactive', 'invited', 'requested'] as const;
export const permissionList = array(string().oneOf(PERMISSIONS).required()).max(100);
export const names = {
  firstName: requiredText.label('First name'),
  lastName: requiredText.label('Last name'),
};

const named = object({ id: number().required(), name: string().required() });

const listedUser = profile.shape({
  id: idOf('user'),
  email: string().required(),
  firstName: string().defined(),
  lastName: string().defined(),
  displayName: string().required(),
  clientName: string().required(),
  /** Finer than `status`, which is `inactive` for all but the first. */
  membership: string().oneOf(MEMBERSHIPS).required(),
  invitationExpiresAt: string().nullable().defined(),
  /** Their own. `permissions` adds those of their groups. */
  roles: permissionList.required(),
  permissions: permissionList.required(),
  groups: array(named).required(),
  /** They hold no permission or data that the caller lacks. */
  canManage: boolean().required(),
});
export type ListedUser = InferType<typeof listedUser>;

const managedUser = listedUser.shape({
  /** Why an admin may not change the account itself. */
  accountLock: string()
    .oneOf(['invited', 'requested', 'shared'] as const)
    .nullable()
    .defined(),
  hasSecondFactor: boolean().required(),
});
export type ManagedUser = InferType<typeof managedUser>;

const details = contactFields.shape({
  roles: permissionList,
  groups: array(object({ id: idOf('group') })).max(500),
  restrictions: restrictions.default(undefined).optional(),
  employeeData: employeeFields.default(undefined).optional(),
});
export type UserDetails = InferType<typeof details>;

export const newUser = details.shape({
  ...names,
  email,
  /** A temporary one. Without it, they are invited. */
  password: newPassword.optional(),
});
export type NewUser = InferType<typeof newUser>;

/** What is left out stays as it is. */
const userChanges = details.shape({
  firstName: names.firstName.optional(),
  lastName: names.lastName.optional(),
  email: email.optional(),
  status: string().oneOf(['active', 'inactive'] as const),
  revision: number().integer(),
});
export type UserChanges = InferType<typeof userChanges>;

const userQuery = listQuery(['name', 'email', 'jobTitle', 'membership', 'createdAt']).shape({
  membership: string().oneOf(MEMBERSHIPS),
  group: number().integer().min(1).max(1_000_000_000),
});
export type UserQuery = InferType<typeof userQuery>;

const places = array(named).required();
const filters = object({ company: places, department: places, location: places });
export type Filters = InferType<typeof filters>;

const params = object({ id: idOf('user') });
const ONE_USER = { access: 'manage_users', request: object({ params }) } as const;

export const usersApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/user',
    summary: "The organisation's users, with those who are invited or have asked to join.",
    access: 'manage_users',
    request: object({ query: userQuery }),
    response: object({ items: array(listedUser).required(), total }),
  }),
  add: endpoint({
    method: 'POST',
    path: '/api/user',
    summary: 'Invite someone, or with a temporary password add a new account at once.',
    access: 'manage_users',
    request: object({ body: newUser }),
    response: managedUser,
    example: { body: { email: 'new.colleague@example.com', firstName: 'New', lastName: 'User' } },
  }),
  roles: endpoint({
    method: 'GET',
    path: '/api/user/roles',
    summary: 'The permissions that a user can be given, by name.',
    access: 'manage_users',
    request: nothing,
    response: object({
      roles: array(
        object({
          name: string().required(),
          label: string().required(),
          area: string().required(),
        }),
      ).required(),
    }),
  }),
  filters: endpoint({
    method: 'GET',
    path: '/api/user/filters',
    summary: "The places that a user can be restricted to, within the caller's own restrictions.",
    access: 'manage_users',
    request: nothing,
    response: object({ filters }),
  }),
  get: endpoint({
    ...ONE_USER,
    method: 'GET',
    path: '/api/user/:id',
    summary: 'One user.',
    response: managedUser,
  }),
  update: endpoint({
    method: 'PUT',
    path: '/api/user/:id',
    summary: 'Change, deactivate or reactivate a user. Fields that are left out stay as they are.',
    access: 'manage_users',
    request: object({ params, body: userChanges }),
    response: managedUser,
    example: { body: { employeeData: { jobTitle: 'Energy manager' }, revision: 1 } },
  }),
  resendInvitation: endpoint({
    ...ONE_USER,
    method: 'POST',
    path: '/api/user/:id/invitation',
    summary: 'Send a new invitation, in place of the last.',
    response: nothing,
  }),
  withdrawInvitation: endpoint({
    ...ONE_USER,
    method: 'DELETE',
    path: '/api/user/:id/invitation',
    summary: 'Withdraw an invitation, and forget whom it was for.',
    response: nothing,
  }),
  approve: endpoint({
    ...ONE_USER,
    method: 'POST',
    path: '/api/user/:id/request',
    summary: 'Approve a request to join, and say so by mail.',
    response: nothing,
  }),
  decline: endpoint({
    ...ONE_USER,
    method: 'DELETE',
    path: '/api/user/:id/request',
    summary: 'Decline a request to join, and say so by mail.',
    response: nothing,
  }),
  setTemporaryPassword: endpoint({
    method: 'PUT',
    path: '/api/user/:id/password',
    summary: 'Give a user a temporary password, and end their sessions.',
    inPerson: true,
    access: 'manage_users',
    request: object({ params, body: object({ password: newPassword }) }),
    response: nothing,
    example: { body: { password: 'only for today' } },
  }),
  removeSecondFactor: endpoint({
    ...ONE_USER,
    method: 'DELETE',
    path: '/api/user/:id/second-factor',
    summary: 'Remove a second factor that a user has lost.',
    inPerson: true,
    response: nothing,
  }),
  exportData: endpoint({
    ...ONE_USER,
    method: 'GET',
    path: '/api/user/:id/export',
    summary: 'What the organisation holds about one person, as a JSON file.',
    response: download,
  }),
  erase: endpoint({
    ...ONE_USER,
    method: 'DELETE',
    path: '/api/user/:id',
    summary: 'Erase what the organisation holds about one person.',
    response: nothing,
  }),
};
