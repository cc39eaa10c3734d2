import { auditApi as api } from '../../../contract/audit';
import { isRestricted } from '../../platform/actor';
import { route, type Route } from '../../platform/http/route';
import { exportEntries } from './export';
import { listEntries, listKinds } from './list';

export const auditRoutes: Route[] = [
  route(api.list, ({ actor, query }) => listEntries(actor, query)),
  route(api.kinds, async ({ actor }) => ({
    kinds: await listKinds(actor),
    restricted: isRestricted(actor),
  })),
  route(api.export, ({ services, actor, query }) => exportEntries(services, actor, query)),
];
