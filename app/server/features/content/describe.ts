import { urlOf } from '../../../contract/client';
import { contentApi, type ContentItem } from '../../../contract/content';
import { playableKindOf, PRIVATE } from '../../../contract/content-fields';
import { loadAudiences } from '../employees';
import { loadLabels } from './labels';
import { loadLinks } from './links';
import { itemsFor, type StoredItem, type Viewer } from './store';

export type ViewedItem = StoredItem & { views: number };

const SUMMARY_LENGTH = 200;

function summaryOf({ short_description, plain_text }: StoredItem): string {
  if (short_description || plain_text.length <= SUMMARY_LENGTH) {
    return short_description || plain_text;
  }
  return `${plain_text.slice(0, SUMMARY_LENGTH).replace(/\s+\S*$/, '')}…`;
}

function statusOf(row: StoredItem, today: string): ContentItem['status'] {
  if (playableKindOf(row.type) && !row.media_id) return 'awaitingMedia';
  if (row.visibility === PRIVATE) return 'private';
  return row.date > today ? 'scheduled' : 'published';
}

/** It changes with the file, so that an open page shows the new one. */
function fileUrl(file: 'image' | 'media', id: number, fileId: number | null): string | null {
  return fileId ? `${urlOf(contentApi[file], { params: { id } })}?v=${fileId}` : null;
}

async function mediaTypes(viewer: Viewer, rows: StoredItem[]): Promise<Map<number | null, string>> {
  const files = await viewer.db
    .selectFrom('media')
    .select(['id', 'content_type'])
    .where('id', 'in', [0, ...rows.flatMap(({ media_id }) => media_id ?? [])])
    .execute();
  return new Map(files.map(({ id, content_type }) => [id, content_type]));
}

async function resourcesIn(viewer: Viewer, ids: number[]): Promise<Map<number | null, number>> {
  const counts = await viewer.db
    .selectFrom('content_links')
    .select(({ fn }) => ['container_id', fn.countAll().as('held')])
    .where('container_id', 'in', [0, ...ids])
    .where('item_id', 'in', itemsFor(viewer, 'digital-resource').select('id'))
    .groupBy('container_id')
    .execute();
  return new Map(counts.map(({ container_id, held }) => [container_id, Number(held)]));
}

/** Reads what these rows refer to, and gives a function that describes any of them. */
export async function describerOf(
  viewer: Viewer,
  rows: StoredItem[],
): Promise<(row: ViewedItem) => ContentItem> {
  const ids = rows.map(({ id }) => id);
  const linksOf = await loadLinks(viewer, ids);
  const labelsOf = await loadLabels(viewer, ids);
  const placesOf = await loadAudiences(viewer, 'content_items', ids);
  const types = await mediaTypes(viewer, rows);
  const held = await resourcesIn(viewer, ids);
  return (row) => {
    const { id, kind, type, title, description, date, visibility, grouping, revision } = row;
    const [link, labels] = [linksOf(id), labelsOf(id)];
    const imageUrl = fileUrl('image', id, row.image_id);
    const mediaUrl = fileUrl('media', id, row.media_id);
    return {
      id,
      kind,
      type,
      content: playableKindOf(type) ? 'video' : 'text',
      title,
      shortDescription: row.short_description,
      summary: summaryOf(row),
      description,
      date,
      createdAt: row.created_at,
      imageUrl,
      coverImage: imageUrl,
      mediaUrl,
      videoUrl: type === 'VIDEO' ? mediaUrl : null,
      mediaContentType: types.get(row.media_id) ?? null,
      link,
      interestGroupId: link.find((each) => each.type === 'interest-group')?.value ?? null,
      ...labels,
      language: labels.languages[0] ?? null,
      visibility,
      audience: { grouping, placeIds: placesOf(id) },
      status: statusOf(row, viewer.today),
      views: Number(row.views),
      resources: held.get(id) ?? 0,
      isSample: row.is_sample === 1,
      revision,
    };
  };
}
