import { array, number, object, string } from 'yup';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';
import { answers } from './query';
import { shared, sharedQueries, stamp } from './share-links';
import { OPENS_VIEWS, view } from './views';

export const supplierViewMessages = {
  anotherSupplier: 'Another supplier',
  someSuppliers: 'Chosen suppliers',
  restricted: 'Your data is restricted, so you cannot see a view as a supplier does.',
};

const VIEWS = '/api/supplier-portal/views';
const PREVIEW = '/api/insights-views/:id/as/:supplierId';
const byView = object({ id: idOf('supplierView') });
const asSupplier = byView.shape({ supplierId: idOf('supplier') });
const example = { body: { queries: [] } };

export const supplierViewsApi = {
  list: endpoint({
    method: 'GET',
    path: VIEWS,
    summary: 'The views that the organisation shows to its approved suppliers.',
    access: 'supplier-portal-access',
    request: object({ query: listQuery(['viewTitle']) }),
    response: object({
      items: array(view.pick(['viewId', 'viewTitle', 'viewDescription'])).required(),
      total,
    }),
  }),
  open: endpoint({
    method: 'GET',
    path: `${VIEWS}/:id`,
    summary: 'A supplier view with its charts.',
    access: 'supplier-portal-access',
    request: object({ params: byView }),
    response: shared,
  }),
  check: endpoint({
    method: 'GET',
    path: `${VIEWS}/:id/stamp`,
    summary: 'A text that changes when a supplier view or its data does.',
    access: 'supplier-portal-access',
    request: object({ params: byView }),
    response: object({ stamp }),
  }),
  run: endpoint({
    method: 'POST',
    path: `${VIEWS}/:id/query`,
    summary:
      "Answer a supplier view's queries from the caller's own figures. Any other gets an error.",
    access: 'supplier-portal-access',
    request: object({ params: byView, body: sharedQueries }),
    response: object({ answers }),
    example,
  }),
  readers: endpoint({
    method: 'GET',
    path: '/api/supplier-view-readers',
    summary: 'The approved suppliers, as whom a supplier view can be previewed.',
    access: OPENS_VIEWS,
    request: object({ query: listQuery(['name']) }),
    response: object({
      items: array(object({ id: number().required(), name: string().defined() })).required(),
      total,
    }),
  }),
  preview: endpoint({
    method: 'GET',
    path: PREVIEW,
    summary: 'A supplier view as one supplier gets it.',
    access: OPENS_VIEWS,
    request: object({ params: asSupplier }),
    response: shared.shape({ supplierName: string().defined() }),
  }),
  runPreview: endpoint({
    method: 'POST',
    path: `${PREVIEW}/query`,
    summary: "Answer a supplier view's queries as they are answered for one supplier.",
    access: OPENS_VIEWS,
    request: object({ params: asSupplier, body: sharedQueries }),
    response: object({ answers }),
    example,
  }),
};
