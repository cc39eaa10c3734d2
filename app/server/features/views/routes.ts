import { DEFAULT_VIEW_RANGE, viewsApi as api } from '../../../contract/views';
import { route, type Route } from '../../platform/http/route';
import { calendarOf } from '../accounts';
import { buildView } from './build/build-view';
import { dataTemplate } from './data-template';
import { versionRoutes } from './history/routes';
import { setBookmarked, setPinned } from './marks';
import { listViews } from './store';
import { summaryCards, toSummary } from './summaries';
import { fromTemplate, listTemplates } from './templates';
import {
  createView,
  deleteView,
  duplicateView,
  getPage,
  getView,
  resetPage,
  updateView,
} from './views';

export const viewRoutes: Route[] = [
  route(api.list, async ({ actor, query }) => {
    const { views, total } = await listViews(actor, query);
    return { data: { defaultDateRange: DEFAULT_VIEW_RANGE, views: views.map(toSummary), total } };
  }),
  route(api.summary, ({ services, actor, query }) => summaryCards(services, actor, query)),
  route(api.templates, async () => ({ templates: listTemplates() })),
  route(api.dataTemplate, async ({ services, actor, params }) =>
    dataTemplate(params.page, calendarOf(services, actor).today),
  ),
  route(api.get, ({ actor, params }) => getView(actor, params.id)),
  route(api.page, ({ actor, params }) => getPage(actor, params.page)),
  route(api.create, async ({ actor, body, services }) => ({
    perspective: await createView(actor, fromTemplate(body), services.registry),
  })),
  route(api.build, async ({ actor, params, services }) => ({
    perspective: await buildView(services, actor, params.id),
  })),
  route(api.duplicate, async ({ actor, params }) => ({
    perspective: await duplicateView(actor, params.id),
  })),
  route(api.bookmark, async ({ actor, params, body }) => {
    await setBookmarked(actor, params.id, body.bookmarked);
    return { data: {} };
  }),
  route(api.pin, async ({ actor, params, body }) => {
    await setPinned(actor, params.id, body.pinned);
    return { data: {} };
  }),
  route(api.reset, async ({ actor, params, body }) => ({
    data: await resetPage(actor, params.id, body.revision),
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
