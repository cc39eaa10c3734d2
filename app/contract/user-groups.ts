import { array, boolean, number, object, string, type InferType } from 'yup';
import { requiredText } from './accounts';
import { endpoint, idOf, nothing } from './endpoint';
import { permissionList } from './users';

/** A form offers all of them at once. */
export const MOST_GROUPS = 200;

export const groupMessages = {
  notFound: 'Group not found',
  nameTaken: (name: string): string => `There is already a group called ${name}.`,
  tooMany: `An organisation can have at most ${MOST_GROUPS} groups.`,
  holdsMore: 'This group holds permissions that you do not, so you cannot change it.',
  memberHoldsMore:
    'Someone in this group holds permissions or data that you do not, so you cannot change what it gives.',
  limitsViews: (titles: string[]): string =>
    `This group decides who may open ${titles.slice(0, 5).join(', ')}` +
    `${titles.length > 5 ? ` and ${titles.length - 5} more` : ''}. Take it off those views first.`,
};

export const groupFields = object({
  name: requiredText.label('Name'),
  roles: permissionList.required(),
});
export type GroupFields = InferType<typeof groupFields>;

const group = object({
  id: idOf('group'),
  name: string().required(),
  roles: permissionList.required(),
  members: number().required(),
  /** How many views name it among the groups that may open them. */
  views: number().required(),
  /** The caller holds all of its permissions. */
  canManage: boolean().required(),
  revision: number().required(),
});
export type Group = InferType<typeof group>;

const params = object({ id: idOf('group') });

export const userGroupsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/user/groups/details',
    summary: 'The user groups, with their permissions and how many people and views they have.',
    access: 'manage_users',
    request: nothing,
    response: object({ groups: array(group).required() }),
  }),
  create: endpoint({
    method: 'POST',
    path: '/api/user/groups',
    summary: 'Create a group.',
    access: 'manage_users',
    request: object({ body: groupFields }),
    response: object({ id: number().required() }),
    example: { body: { name: 'Auditors', roles: ['admin-portal-access', 'manage_datasets_read'] } },
  }),
  update: endpoint({
    method: 'PUT',
    path: '/api/user/groups/:id',
    summary: 'Rename a group or change its permissions.',
    access: 'manage_users',
    request: object({
      params,
      body: groupFields.shape({ revision: number().integer().required() }),
    }),
    response: nothing,
    example: { body: { name: 'Site leads', roles: [], revision: 1 } },
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/api/user/groups/:id',
    summary: 'Delete a group that no view names.',
    access: 'manage_users',
    request: object({ params }),
    response: nothing,
  }),
};
