import { sql } from 'kysely';
import type {
  ByType,
  ContentItem,
  ContentPage,
  ContentQuery,
  ViewsQuery,
} from '../../../contract/content';
import {
  contentMessages as messages,
  type ContentKind,
  type ContentType,
} from '../../../contract/content-fields';
import { pageOf, type ListColumns } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { describerOf } from './describe';
import { labelled } from './labels';
import { itemsFor, loadItem, type Items, type Viewer } from './store';
import { viewsIn } from './views';

const COLUMNS: ListColumns = {
  search: ['title', 'short_description', 'plain_text', 'tag_text'],
  sorts: { date: 'date', title: 'folded_title', type: 'type', views: 'views' },
  fallback: ['id', 'desc'],
};
const TOP = 5;

const ofType = (items: Items, type?: ContentType): Items =>
  type ? items.where('type', '=', type) : items;

async function narrowed(viewer: Viewer, kind: ContentKind, query: ContentQuery): Promise<Items> {
  const { type, tag, language, containerId } = query;
  const tagged = labelled(ofType(itemsFor(viewer, kind), type), 'tag', tag);
  const items = labelled(tagged, 'language', language);
  if (!containerId) return items;
  await loadItem(viewer, containerId, 'container');
  const held = viewer.db.selectFrom('content_links').where('container_id', '=', containerId);
  return items.where('id', 'in', held.select('item_id'));
}

export async function listContent(
  viewer: Viewer,
  kind: ContentKind,
  query: ContentQuery,
): Promise<ContentPage> {
  const selection = (await narrowed(viewer, kind, query))
    .selectAll()
    .select([viewsIn(viewer).as('views'), sql`lower(title)`.as('folded_title')]);
  const ordered = query.sort ? query : { ...query, sort: 'date', direction: 'desc' as const };
  const { rows, total } = await pageOf(selection, ordered, COLUMNS);
  return { data: rows.map(await describerOf(viewer, rows)), total };
}

export async function getContent(
  viewer: Viewer,
  kind: ContentKind,
  id: number,
): Promise<ContentItem> {
  const row = await itemsFor(viewer, kind)
    .selectAll()
    .select(viewsIn(viewer).as('views'))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound[kind], 404);
  return (await describerOf(viewer, [row]))(row);
}

export async function topResources(
  viewer: Viewer,
  { filter, type }: ViewsQuery & { type?: ContentType },
): Promise<ContentItem[]> {
  const rows = await ofType(itemsFor(viewer, 'digital-resource'), type)
    .selectAll()
    .select(viewsIn(viewer, filter).as('views'))
    .where(viewsIn(viewer, filter), '>', 0)
    .orderBy('views', 'desc')
    .orderBy('id', 'desc')
    .limit(TOP)
    .execute();
  return rows.map(await describerOf(viewer, rows));
}

export async function countResources(
  viewer: Viewer,
  { filter }: ViewsQuery,
): Promise<ByType & { views: ByType }> {
  const rows = await itemsFor(viewer, 'digital-resource')
    .select(({ fn }) => [
      'type',
      fn.countAll().as('items'),
      fn.sum(viewsIn(viewer, filter)).as('views'),
    ])
    .groupBy('type')
    .execute();
  function tally(column: 'items' | 'views'): ByType {
    const of = (type: ContentType): number =>
      Number(rows.find((row) => row.type === type)?.[column] ?? 0);
    const [article, video, podcast] = [of('ARTICLE'), of('VIDEO'), of('PODCAST')];
    return { article, video, podcast, total: article + video + podcast };
  }
  return { ...tally('items'), views: tally('views') };
}
