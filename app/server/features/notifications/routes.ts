import { notificationsApi as api } from '../../../contract/notifications';
import { route, type Route } from '../../platform/http/route';
import { countUnread, listNotifications, markRead } from './inbox';

export const notificationRoutes: Route[] = [
  route(api.list, ({ actor, query }) => listNotifications(actor, query)),
  route(api.unread, async ({ actor }) => ({ unread: await countUnread(actor) })),
  route(api.markRead, async ({ actor, body }) => {
    await markRead(actor, body.id);
    return { unread: await countUnread(actor) };
  }),
];
