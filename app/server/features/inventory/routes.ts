import { inventoryApi as api } from '../../../contract/inventory';
import { isRestricted, type Actor } from '../../platform/actor';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { runQuery } from '../query';
import { inventoryOf } from './inventory';
import { listYears, type Asker } from './years';

const askerOf = (services: Services, actor: Actor, signal: AbortSignal): Asker => ({
  ...calendarOf(services, actor),
  ask: (query) => runQuery(services, actor, query, signal),
});

export const inventoryRoutes: Route[] = [
  route(api.listYears, async ({ services, actor, signal }) => ({
    items: await listYears(askerOf(services, actor, signal)),
    restricted: isRestricted(actor),
  })),
  route(api.inventory, async ({ services, actor, query, signal }) => ({
    dataVersion: actor.dataVersion,
    restricted: isRestricted(actor),
    ...(await inventoryOf(askerOf(services, actor, signal), query.year)),
  })),
];
