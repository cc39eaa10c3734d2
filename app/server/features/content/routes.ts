import {
  API_OF,
  containersApi,
  contentApi,
  newsApi,
  resourcesApi,
} from '../../../contract/content';
import {
  CONTENT_KINDS,
  type ContainerFields,
  type ContentFields,
  type ContentKind,
} from '../../../contract/content-fields';
import { listLanguages } from '../../../contract/languages';
import { done, route, type Route } from '../../platform/http/route';
import { cleanRichText } from '../../platform/rich-text';
import { sendMedia } from '../media';
import { labelsInUse } from './labels';
import { previewLinks } from './links';
import { countResources, getContent, listContent, topResources } from './read';
import { loadItem, viewerOf } from './store';
import { addViews } from './views';
import { attachMedia, deleteContent, managerOf, saveContent } from './write';

const RESOURCE = 'digital-resource';

function ofContainer(fields: ContainerFields): ContentFields {
  const { title, description, visibility, audience, revision } = fields;
  const unused = { shortDescription: '', tags: [], languages: [] };
  const own = { image: fields.coverImage, link: [{ value: fields.interestGroupId }] };
  return { title, description, visibility, audience, revision, ...own, ...unused };
}

function sharedRoutes(kind: ContentKind): Route[] {
  const api = API_OF[kind];
  return [
    route(api.list, async ({ services, actor, query }) =>
      listContent(await viewerOf(services, actor, query.forMe), kind, query),
    ),
    route(api.get, async ({ services, actor, params, query }) =>
      getContent(await viewerOf(services, actor, query.forMe), kind, params.id),
    ),
    route(api.remove, ({ services, actor, params }) =>
      done(deleteContent(managerOf(services, actor), kind, params.id)),
    ),
  ];
}

export const contentRoutes: Route[] = [
  ...CONTENT_KINDS.flatMap(sharedRoutes),
  route(resourcesApi.create, (call) => saveContent(call, { kind: RESOURCE }, call.body)),
  route(resourcesApi.update, (call) =>
    saveContent(call, { kind: RESOURCE, id: call.params.id }, call.body),
  ),
  route(resourcesApi.attach, ({ services, actor, params }) =>
    done(attachMedia(managerOf(services, actor), RESOURCE, params.id)),
  ),
  route(resourcesApi.count, async ({ services, actor, query }) =>
    countResources(await viewerOf(services, actor, query.forMe), query),
  ),
  route(resourcesApi.top, async ({ services, actor, query }) => ({
    data: await topResources(await viewerOf(services, actor, query.forMe), query),
  })),
  route(resourcesApi.labels, async ({ services, actor, query }) =>
    labelsInUse(await viewerOf(services, actor, query.forMe)),
  ),
  route(containersApi.create, (call) =>
    saveContent(call, { kind: 'container' }, ofContainer(call.body)),
  ),
  route(containersApi.update, (call) =>
    saveContent(call, { kind: 'container', id: call.params.id }, ofContainer(call.body)),
  ),
  route(newsApi.create, (call) => saveContent(call, { kind: 'news' }, call.body)),
  route(newsApi.update, (call) =>
    saveContent(call, { kind: 'news', id: call.params.id }, call.body.updatedNews),
  ),
  route(newsApi.attach, ({ services, actor, params }) =>
    done(attachMedia(managerOf(services, actor), 'news', params.id)),
  ),
  ...(['image', 'media'] as const).map((file) =>
    route(contentApi[file], async (call) => {
      const row = await loadItem(await viewerOf(call.services, call.actor), call.params.id);
      return sendMedia(call, call.actor, row[`${file}_id`]);
    }),
  ),
  route(contentApi.viewed, async ({ services, actor, params }) => {
    const viewer = await viewerOf(services, actor, true);
    const { id } = await loadItem(viewer, params.id);
    return done(addViews(actor, [{ item_id: id, account_id: actor.accountId, day: viewer.today }]));
  }),
  route(contentApi.preview, async ({ services, actor, body }) => ({
    description: cleanRichText(body.description),
    link: await previewLinks(managerOf(services, actor), body.link),
  })),
  route(contentApi.languages, async () => ({ data: listLanguages() })),
];
