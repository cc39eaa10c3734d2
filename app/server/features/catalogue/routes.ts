import { catalogueApi as api } from '../../../contract/catalogue';
import { route, type Route } from '../../platform/http/route';
import { listIndicators, updateIndicator } from './indicators';
import { merge, undoMerge } from './merges';
import { listDuplicates, listNames, withSpellings } from './names';
import { listTargets, setTarget } from './targets';

export const catalogueRoutes: Route[] = [
  route(api.listIndicators, async ({ actor, query }) => {
    const { items, total } = await listIndicators(actor, query);
    return { items: await withSpellings(actor, 'indicator', items), total };
  }),
  route(api.updateIndicator, ({ actor, params, body }) => updateIndicator(actor, params.id, body)),

  route(api.listNames, ({ actor, query }) => listNames(actor, query.kind ?? 'location', query)),
  route(api.listDuplicates, async ({ actor, params }) => ({
    items: await listDuplicates(actor, params.kind),
  })),
  route(api.merge, async ({ actor, params, body }) => {
    await merge(actor, params.kind, params.id, body.into);
    return {};
  }),
  route(api.undoMerge, async ({ actor, params }) => {
    await undoMerge(actor, params.kind, params.id);
    return {};
  }),

  route(api.listTargets, ({ actor, params, query }) => listTargets(actor, params.id, query)),
  route(api.setTarget, async ({ actor, params, body }) => {
    await setTarget(actor, params.id, body);
    return {};
  }),
];
