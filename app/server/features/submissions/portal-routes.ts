import type { FastifyRequest } from 'fastify';
import { sheetsApi } from '../../../contract/submission-sheets';
import { portalApi as api } from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import type { Content } from '../../platform/blobs';
import { inTransaction } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import { route, type Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { saveDraft, submitDraft } from './drafts';
import { addEvidence, ownEvidence, receiveFile, removeEvidence } from './evidence';
import { tellManagers } from './notices';
import { describeOwn, listOwn, waitingElsewhere } from './portal';
import { loadAnswerable, loadOwn, type Asked } from './requests';
import { confirmSheet, describeSheet, editSheet, startSheet } from './sheets/steps';
import { dropSheet, type StoredSheet } from './sheets/store';
import { templateFor } from './sheets/template';

interface Call {
  services: Services;
  actor: Actor;
  params: { id: number };
}

function answering<T>(
  { services, actor, params }: Call,
  work: (scope: Actor, asked: Asked) => Promise<T>,
): Promise<T> {
  return inTransaction(actor, async (scope) =>
    work(scope, await loadAnswerable(scope, params.id, services.now())),
  );
}

/** The connection must outlive a refusal, or the caller would never hear the reason. */
function withBody<T>({ raw }: FastifyRequest, work: (content: Content) => Promise<T>): Promise<T> {
  return work(raw.iterator({ destroyOnReturn: false })).finally(() => raw.resume());
}

async function discard({ services, actor }: Call, sheet?: StoredSheet): Promise<void> {
  if (sheet) await services.blobs.remove(actor, sheet.blob);
}

const own = ({ services, actor, params }: Call): ReturnType<typeof describeOwn> =>
  describeOwn(actor, params.id, services.now());

const sheetOf = async ({ actor, params }: Call): ReturnType<typeof describeSheet> =>
  describeSheet(actor, await loadOwn(actor, params.id));

export const portalRoutes: Route[] = [
  route(api.listRequests, ({ services, actor, query }) => listOwn(actor, query, services.now())),

  route(api.elsewhere, async ({ services, actor }) => ({
    items: await waitingElsewhere(actor, services.now()),
  })),

  route(api.request, own),

  route(api.saveDraft, async (call) => {
    await answering(call, (scope, asked) => saveDraft(scope, asked, call.body));
    return own(call);
  }),

  route(api.submit, async (call) => {
    const { services, actor, params, body } = call;
    const sheet = await inTransaction(actor, async (scope) => {
      await raiseFactVersion(scope, 'suppliers');
      const asked = await loadAnswerable(scope, params.id, services.now());
      await submitDraft(scope, asked, body, services.now().toISOString());
      await tellManagers(scope, services.origin(), asked);
      return dropSheet(scope, asked.id);
    });
    await discard(call, sheet);
    return own(call);
  }),

  route(api.attach, ({ services, actor, params, query, request }) =>
    withBody(request, (content) =>
      receiveFile(services, actor, { ...params, ...query, content }, addEvidence),
    ),
  ),

  route(api.detach, async ({ services, actor, params }) => {
    await removeEvidence(services, actor, params.id);
    return {};
  }),

  route(api.evidence, ({ services, actor, params }) => ownEvidence(services, actor, params.id)),

  route(sheetsApi.template, async ({ actor, params }) =>
    templateFor(await loadOwn(actor, params.id)),
  ),

  route(sheetsApi.upload, async (call) => {
    const { services, actor, params, query, request } = call;
    const earlier = await withBody(request, (content) =>
      receiveFile(services, actor, { ...params, ...query, content }, startSheet),
    );
    await discard(call, earlier);
    return { sheet: await sheetOf(call) };
  }),

  route(sheetsApi.status, async (call) => ({ sheet: await sheetOf(call) })),

  route(sheetsApi.edit, async (call) => {
    await answering(call, (scope, asked) => editSheet(scope, asked, call.body));
    return { sheet: await sheetOf(call) };
  }),

  route(sheetsApi.confirm, async (call) => {
    await discard(
      call,
      await answering(call, (scope, asked) => confirmSheet(scope, asked, call.body)),
    );
    return own(call);
  }),

  route(sheetsApi.cancel, async (call) => {
    const { id } = await loadOwn(call.actor, call.params.id);
    await discard(call, await inTransaction(call.actor, (scope) => dropSheet(scope, id)));
    return {};
  }),
];
