import { viewsApi as api } from '../../../contract/views';
import { route, type Route } from '../../platform/http/route';
import { buildView } from './build/build-view';
import { versionRoutes } from './history/routes';
import { listViews } from './store';
import { createView, deleteView, getPage, getView, updateView } from './views';

export const viewRoutes: Route[] = [
  route(api.list, async ({ actor, query }) => ({
    data: { defaultDateRange: 'This year', ...(await listViews(actor, query)) },
  })),
  route(api.get, ({ actor, params }) => getView(actor, params.id)),
  route(api.page, ({ actor, params }) => getPage(actor, params.page)),
  route(api.create, async ({ actor, body, services }) => ({
    perspective: await createView(actor, body, services.registry),
  })),
  route(api.build, async ({ actor, params, services }) => ({
    perspective: await buildView(services, actor, params.id),
  })),
  route(api.update, async ({ actor, params, body, services }) => ({
    data: await updateView(actor, params.id, body, services.registry),
  })),
  route(api.remove, async ({ actor, params }) => {
    await deleteView(actor, params.id);
    return { viewId: params.id };
  }),
  ...versionRoutes,
];
