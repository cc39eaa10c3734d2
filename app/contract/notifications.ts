import { array, boolean, number, object, string, type InferType } from 'yup';
import { endpoint, nothing } from './endpoint';
import { listQuery, total } from './lists';

const notification = object({
  id: number().required(),
  title: string().required(),
  body: string().defined(),
  /** A path inside the app. */
  link: string().nullable().defined(),
  createdAt: string().required(),
  isRead: boolean().required(),
});
export type Notification = InferType<typeof notification>;

const unread = number().integer().required();

export const notificationsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/notifications',
    summary: "The user's notifications in this organisation, the newest first.",
    access: 'signedIn',
    request: object({ query: listQuery(['createdAt']) }),
    response: object({ items: array(notification.required()).required(), total }),
  }),
  unread: endpoint({
    method: 'GET',
    path: '/api/notifications/unread',
    summary: 'How many of them are unread.',
    access: 'signedIn',
    request: nothing,
    response: object({ unread }),
  }),
  markRead: endpoint({
    method: 'PUT',
    path: '/api/notifications/read',
    summary: "Mark one of the user's own notifications as read, or all of them without an `id`.",
    access: 'signedIn',
    request: object({
      body: object({
        id: number()
          .integer()
          .min(1)
          .max(2 ** 31 - 1),
      }),
    }),
    response: object({ unread }),
    example: { body: {} },
  }),
};
