import { supplierViewsApi as api } from '../../../contract/supplier-views';
import { route, type Route } from '../../platform/http/route';
import { answerShared, showShared } from '../share-links';
import { approvedSupplier } from '../suppliers';
import { listSupplierViews } from '../views';
import { listReaders, ownVisit, previewVisit } from './visit';

export const supplierViewRoutes: Route[] = [
  route(api.list, async ({ actor, query }) => {
    await approvedSupplier(actor);
    return listSupplierViews(actor, query);
  }),
  route(api.open, async ({ services, actor, params }) =>
    showShared(services, await ownVisit(services, actor, params.id)),
  ),
  route(api.check, async ({ services, actor, params }) => ({
    stamp: (await ownVisit(services, actor, params.id)).stamp,
  })),
  route(api.run, async ({ services, actor, params, body, signal }) => {
    const visit = await ownVisit(services, actor, params.id);
    return { answers: await answerShared(services, visit, body.queries, signal) };
  }),
  route(api.readers, ({ actor, query }) => listReaders(actor, query)),
  route(api.preview, async ({ services, actor, params }) => {
    const visit = await previewVisit(services, actor, params);
    return { ...(await showShared(services, visit)), supplierName: visit.supplierName };
  }),
  route(api.runPreview, async ({ services, actor, params, body, signal }) => {
    const visit = await previewVisit(services, actor, params);
    return { answers: await answerShared(services, visit, body.queries, signal) };
  }),
];
