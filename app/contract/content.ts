import { array, boolean, number, object, string, type InferType } from 'yup';
import { audience } from './audience';
import {
  containerFields,
  CONTENT_KINDS,
  CONTENT_TYPES,
  contentFields,
  LINK_TYPES,
  newsFields,
  RESOURCE_TYPES,
  resourceFields,
} from './content-fields';
import { download, endpoint, idOf, nothing, someId, type Endpoint } from './endpoint';
import { listQuery, total } from './lists';

export const MANAGES_CONTENT = 'manage_content';

const count = number().integer().required();
const textOrNull = string().nullable().defined();
const texts = array(string().required()).required();

const links = array(
  object({
    type: string().oneOf(LINK_TYPES).required(),
    value: count,
    title: string().required(),
  }).required(),
).required();
export type ContentLink = InferType<typeof links>[number];

const contentItem = object({
  id: count,
  kind: string().oneOf(CONTENT_KINDS).required(),
  type: string().oneOf(CONTENT_TYPES).required(),
  /** `video` for whatever has a file to play. */
  content: string()
    .oneOf(['text', 'video'] as const)
    .required(),
  title: string().required(),
  shortDescription: string().defined(),
  /** The short description, or else the opening of the text. */
  summary: string().defined(),
  description: textOrNull,
  date: string().required(),
  createdAt: string().required(),
  imageUrl: textOrNull,
  /** A container's name for `imageUrl`. */
  coverImage: textOrNull,
  mediaUrl: textOrNull,
  /** A news item's name for `mediaUrl`. */
  videoUrl: textOrNull,
  mediaContentType: textOrNull,
  link: links,
  interestGroupId: number().nullable().defined(),
  tags: texts,
  languages: texts,
  /** The first of them. */
  language: textOrNull,
  visibility: count,
  audience,
  status: string()
    .oneOf(['published', 'scheduled', 'private', 'awaitingMedia'] as const)
    .required(),
  views: count,
  /** In a container, as far as the caller may see them. */
  resources: count,
  isSample: boolean().required(),
  revision: count,
});
export type ContentItem = InferType<typeof contentItem>;

/** A content manager gets only what any employee in their place would. */
const forMe = boolean();

const contentQuery = listQuery(['date', 'title', 'type', 'views']).shape({
  forMe,
  type: string().oneOf(CONTENT_TYPES),
  tag: string().max(40),
  language: string().max(10),
  containerId: someId,
});
export type ContentQuery = InferType<typeof contentQuery>;

/** How many days of views each `filter` covers, today included. */
export const PERIOD_DAYS = { week: 7, month: 30, quarter: 90, year: 365, all: undefined };
export const PERIODS = ['week', 'month', 'quarter', 'year', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const viewsQuery = object({ forMe, filter: string().oneOf(PERIODS) });
export type ViewsQuery = InferType<typeof viewsQuery>;

const byType = object({ article: count, video: count, podcast: count, total: count });
export type ByType = InferType<typeof byType>;

const page = object({ data: array(contentItem).required(), total });
export type ContentPage = InferType<typeof page>;

const saved = object({ id: count, signedUrl: textOrNull, revision: count });
export type SavedContent = InferType<typeof saved>;

type ById = { params: { id: number } };

interface SharedCalls {
  list: Endpoint<{ query: ContentQuery }, ContentPage, 'employee'>;
  get: Endpoint<ById & { query: { forMe?: boolean } }, ContentItem, 'employee'>;
  remove: Endpoint<ById, object, typeof MANAGES_CONTENT>;
}

const paramsOf = (thing: string): Endpoint<ById['params']>['request'] =>
  object({ id: idOf(thing) });

function sharedCalls(path: string, thing: string, noun: string): SharedCalls {
  const params = paramsOf(thing);
  return {
    list: endpoint({
      method: 'GET',
      path,
      summary: `Each ${noun} that the caller may see, the newest first.`,
      access: 'employee',
      request: object({ query: contentQuery }),
      response: page,
    }),
    get: endpoint({
      method: 'GET',
      path: `${path}/:id`,
      summary: `One ${noun}.`,
      access: 'employee',
      request: object({ params, query: object({ forMe }) }),
      response: contentItem,
    }),
    remove: endpoint({
      method: 'DELETE',
      path: `${path}/:id`,
      summary: `Delete a ${noun}, with its files and views.`,
      access: MANAGES_CONTENT,
      request: object({ params }),
      response: nothing,
    }),
  };
}

const RESOURCES = '/api/digital-content';
const CONTAINERS = `${RESOURCES}/container`;
const NEWS = '/api/news';
const body = { title: 'Cycling to work' };
const WRITE = { access: MANAGES_CONTENT, response: saved, example: { body } } as const;

export const resourcesApi = {
  ...sharedCalls(RESOURCES, 'resource', 'digital resource'),
  create: endpoint({
    ...WRITE,
    method: 'POST',
    path: RESOURCES,
    summary: 'Add an article, video or podcast. Its file then goes to `signedUrl`.',
    request: object({ body: resourceFields }),
  }),
  update: endpoint({
    ...WRITE,
    method: 'PUT',
    path: `${RESOURCES}/:id`,
    summary: 'Replace the details of a digital resource.',
    request: object({ params: paramsOf('resource'), body: resourceFields }),
  }),
  attach: endpoint({
    method: 'POST',
    path: `${RESOURCES}/:id/media`,
    summary: 'Use the file that was sent to the signed address.',
    access: MANAGES_CONTENT,
    request: object({ params: paramsOf('resource') }),
    response: nothing,
  }),
  count: endpoint({
    method: 'GET',
    path: `${RESOURCES}/count`,
    summary:
      'How many resources there are of each type, and their views in the period of `filter`.',
    access: 'employee',
    request: object({ query: viewsQuery }),
    response: byType.shape({ views: byType }),
  }),
  top: endpoint({
    method: 'GET',
    path: `${RESOURCES}/top`,
    summary: 'The five resources with the most views in the period of `filter`.',
    access: 'employee',
    request: object({ query: viewsQuery.shape({ type: string().oneOf(RESOURCE_TYPES) }) }),
    response: object({ data: array(contentItem).required() }),
  }),
  labels: endpoint({
    method: 'GET',
    path: `${RESOURCES}/labels`,
    summary: 'The tags and languages of the resources that the caller may see.',
    access: 'employee',
    request: object({ query: object({ forMe }) }),
    response: object({ tags: texts, languages: texts }),
  }),
};

export const containersApi = {
  ...sharedCalls(CONTAINERS, 'container', 'container'),
  create: endpoint({
    ...WRITE,
    method: 'POST',
    path: CONTAINERS,
    summary: 'Add a container, which groups resources.',
    request: object({ body: containerFields }),
  }),
  update: endpoint({
    ...WRITE,
    method: 'PUT',
    path: `${CONTAINERS}/:id`,
    summary: 'Replace the details of a container.',
    request: object({ params: paramsOf('container'), body: containerFields }),
  }),
};

export const newsApi = {
  ...sharedCalls(NEWS, 'news', 'news item'),
  create: endpoint({
    ...WRITE,
    method: 'POST',
    path: NEWS,
    summary: 'Add a news item. A video then goes to `signedUrl`.',
    request: object({ body: newsFields }),
  }),
  update: endpoint({
    ...WRITE,
    method: 'PUT',
    path: `${NEWS}/:id`,
    summary: 'Replace the details of a news item.',
    request: object({ params: paramsOf('news'), body: object({ updatedNews: newsFields }) }),
    example: { body: { updatedNews: body } },
  }),
  attach: endpoint({
    method: 'POST',
    path: `${NEWS}/:id/video`,
    summary: 'Use the video that was sent to the signed address.',
    access: MANAGES_CONTENT,
    request: object({ params: paramsOf('news') }),
    response: nothing,
  }),
};

export const API_OF = {
  'digital-resource': resourcesApi,
  news: newsApi,
  container: containersApi,
};

const ofAnyKind = object({ params: paramsOf('content') });

export const contentApi = {
  image: endpoint({
    method: 'GET',
    path: '/api/content/:id/image',
    summary: 'The image of a resource, news item or container.',
    access: 'employee',
    request: ofAnyKind,
    response: download,
  }),
  media: endpoint({
    method: 'GET',
    path: '/api/content/:id/media',
    summary: 'A video or podcast, or the range of it that is asked for.',
    access: 'employee',
    request: ofAnyKind,
    response: download,
  }),
  viewed: endpoint({
    method: 'POST',
    path: '/api/content/:id/views',
    summary: 'Count the caller as having opened it today.',
    access: 'employee',
    request: ofAnyKind,
    response: nothing,
  }),
  preview: endpoint({
    method: 'POST',
    path: '/api/content/preview',
    summary: 'The text and links of something unsaved, as employees would get them.',
    access: MANAGES_CONTENT,
    request: object({ body: contentFields.pick(['description', 'link']) }),
    response: object({ description: textOrNull, link: links }),
    example: { body: { description: '<p>Hello</p>' } },
  }),
  languages: endpoint({
    method: 'GET',
    path: '/api/settings/languages',
    summary: 'The languages that content can be marked with.',
    access: 'employee',
    request: nothing,
    response: object({
      data: array(
        object({ id: count, name: string().required(), code: string().required() }).required(),
      ).required(),
    }),
  }),
};
