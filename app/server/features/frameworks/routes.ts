import { Readable } from 'node:stream';
import { frameworksApi as api } from '../../../contract/frameworks';
import { route, type Route } from '../../platform/http/route';
import { prefill } from '../report-figures';
import { exportFramework, importFramework } from './files';
import { listFrameworks, loadManifest } from './store';

export const frameworkRoutes: Route[] = [
  route(api.list, async ({ actor }) => ({ data: await listFrameworks(actor) })),
  route(api.manifest, async ({ actor, params }) => ({
    data: await loadManifest(actor, params.id),
  })),
  route(api.export, ({ actor, params }) => exportFramework(actor, params.id)),
  route(api.import, async ({ services, actor, request, body }) => {
    const content = body === undefined ? request.raw : Readable.from([JSON.stringify(body)]);
    return { data: await importFramework(services, actor, content) };
  }),
  route(api.prefilled, async (call) => {
    const { topics } = await loadManifest(call.actor, call.params.id);
    return { data: await prefill(call, topics, call.query.timeRange) };
  }),
];
