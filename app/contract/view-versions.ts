import { array, number, object, string, type InferType } from 'yup';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';
import { dashboard, EDITS_DASHBOARDS } from './views';

/** Older versions of a view are dropped. */
export const VERSIONS_KEPT = 100;

export const versionMessages = { notFound: 'Version not found' };

const versionSummary = object({
  id: idOf('viewVersion'),
  revision: number().integer().required(),
  viewTitle: string().required(),
  /** Null for a shipped default. */
  savedBy: string().nullable().defined(),
  savedAt: string().required(),
});
export type VersionSummary = InferType<typeof versionSummary>;

const version = dashboard.concat(versionSummary);
export type Version = InferType<typeof version>;

export const viewVersionsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id/versions',
    summary: 'The saved versions of a view, newest first.',
    access: EDITS_DASHBOARDS,
    request: object({ params: object({ id: idOf('view') }), query: listQuery(['revision']) }),
    response: object({ items: array(versionSummary).required(), total }),
  }),
  get: endpoint({
    method: 'GET',
    path: '/api/view-versions/:id',
    summary: 'A view as it was saved. To restore it, save it as the view.',
    access: EDITS_DASHBOARDS,
    request: object({ params: object({ id: idOf('viewVersion') }) }),
    response: version,
  }),
};
