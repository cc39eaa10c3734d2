import { rawUploadsApi as api } from '../../../../contract/raw-uploads';
import { publicRoute, route, type Route } from '../../../platform/http/route';
import { cancelRawUpload } from './discard';
import { pagePicture } from './originals';
import { receiveAtSignedUrl } from './signed-url';
import { issueTickets } from './start';
import { listUploads, rawStatusOf } from './status';
import { editUpload, flagUpload, processUpload } from './steps';
import { loadUpload } from './store';
import { submitUpload } from './submit';

export const rawUploadRoutes: Route[] = [
  route(api.listRawUploads, ({ actor, query }) => listUploads(actor, query)),

  route(api.startRawUpload, (call) => issueTickets(call, call.actor, call.body.files)),

  route(api.addRawFiles, (call) => issueTickets(call, call.actor, call.body.files, call.params.id)),

  publicRoute(api.putRawFile, async (call) => {
    await receiveAtSignedUrl(call, call.query.signature);
    return {};
  }),

  route(api.flagRawUpload, async ({ actor, params }) =>
    rawStatusOf(actor, await flagUpload(actor, params.id)),
  ),

  route(api.processRawUpload, async ({ services, actor, body }) =>
    rawStatusOf(actor, await processUpload(services, actor, body.tenantRecordId)),
  ),

  route(api.rawUploadStatus, async ({ actor, params }) =>
    rawStatusOf(actor, await loadUpload(actor, params.id)),
  ),

  route(api.rawPagePicture, ({ services, actor, params, query }) =>
    pagePicture(services, actor, params.id, query.page),
  ),

  route(api.updateRawUpload, async ({ services, actor, params, body }) =>
    rawStatusOf(actor, await editUpload(services, actor, params.id, body)),
  ),

  route(api.submitRawUpload, async ({ services, actor, params, body }) =>
    rawStatusOf(actor, await submitUpload(services, actor, params.id, body)),
  ),

  route(api.cancelRawUpload, async ({ services, actor, params }) => {
    await cancelRawUpload(services, actor, params.id);
    return {};
  }),
];
