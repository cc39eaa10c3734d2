import { Parser } from 'htmlparser2';
import { todayIn } from 'tessera-esg/registry';
import type { SavedContent } from '../../../contract/content';
import {
  contentMessages as messages,
  FIRST_TYPE,
  playableKindOf,
  PUBLIC,
  type ContentFields,
  type ContentKind,
} from '../../../contract/content-fields';
import { httpMessages } from '../../../contract/endpoint';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Exchange } from '../../platform/http/route';
import { cleanRichText } from '../../platform/rich-text';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { removeAudience, saveAudience } from '../employees';
import { offerUpload, storeImageInput, swapMedia, takeUpload } from '../media';
import { distinctLabels, saveLabels } from './labels';
import { saveLinks } from './links';
import { loadItem, type StoredItem } from './store';

export type Manager = Actor & { today: string };

export function managerOf(services: Services, actor: Actor): Manager {
  return { ...actor, today: calendarOf(services, actor).today };
}

/** Without an id, it is new. */
interface Target {
  kind: ContentKind;
  id?: number;
}

/** Files that are stored already. Undefined keeps the one that is held. */
interface Files {
  imageId?: number | null;
  mediaId?: number;
}

const SUBJECTS = { 'digital-resource': 'digitalResource', news: 'news', container: 'container' };

function record(scope: Manager, action: string, { id, kind, title }: StoredItem): Promise<void> {
  return audit(scope, { action, subject: SUBJECTS[kind], subjectId: id, name: title });
}

function plainTextOf(html: string | null): string {
  let text = '';
  new Parser({
    ontext: (words) => (text += words),
    onclosetag: (tag) => (text += /^(p|br|h\d|li|blockquote)$/.test(tag) ? ' ' : ''),
  }).end(html ?? '');
  return text.replace(/\s+/g, ' ').trim();
}

function dayOf({ organisation }: Actor, date?: string): string | undefined {
  return date?.includes('T') ? todayIn(organisation.timeZone, new Date(date)) : date;
}

export function writeContent(
  outer: Manager,
  { kind, id }: Target,
  fields: ContentFields,
  { imageId, mediaId }: Files,
): Promise<StoredItem> {
  return inTransaction(outer, async (scope) => {
    const { db, organisationId } = scope;
    const held = id ? await loadItem(scope, id, kind) : undefined;
    const type = fields.type ?? held?.type ?? FIRST_TYPE[kind];
    const description = cleanRichText(fields.description);
    const tags = distinctLabels([...fields.tags, fields.customTag]);
    // A video's file is of no use to a podcast or an article.
    const nextMedia = mediaId ?? (type === held?.type ? undefined : null);
    const columns = {
      type,
      title: fields.title,
      short_description: fields.shortDescription,
      description,
      plain_text: plainTextOf(description),
      tag_text: tags.join('\n'),
      date: dayOf(scope, fields.date) ?? held?.date ?? scope.today,
      visibility: fields.visibility ?? held?.visibility ?? PUBLIC,
      grouping: fields.audience?.grouping ?? held?.grouping ?? 'generic',
      image_id: await swapMedia(scope, held?.image_id ?? null, imageId),
      media_id: await swapMedia(scope, held?.media_id ?? null, nextMedia),
    };
    const row = held
      ? await db
          .updateTable('content_items')
          .set({ ...columns, revision: held.revision + 1 })
          .where((where) => where.and({ id, revision: fields.revision ?? held.revision }))
          .returningAll()
          .executeTakeFirst()
      : await db
          .insertInto('content_items')
          .values({ ...columns, kind, organisation_id: organisationId, created_at: timestamp() })
          .returningAll()
          .executeTakeFirst();
    if (!row) throw new Refusal(httpMessages.stale, 409);
    if (fields.audience) await saveAudience(scope, 'content_items', row.id, fields.audience);
    await saveLinks(scope, row, fields.link);
    const languages = distinctLabels([fields.language, ...fields.languages]);
    await saveLabels(scope, row.id, { tags, languages });
    await record(scope, held ? 'update' : 'create', row);
    return row;
  });
}

const meantFor = (id: number): string => `content ${id}`;

/** Saves the details, and gives a signed address if a file is missing or is to be replaced. */
export async function saveContent(
  call: Exchange & { actor: Actor },
  target: Target,
  fields: ContentFields,
): Promise<SavedContent> {
  const { services, actor } = call;
  const imageId = await storeImageInput(services, actor, fields.image);
  const row = await writeContent(managerOf(services, actor), target, fields, { imageId });
  const { id, revision } = row;
  const kind = playableKindOf(row.type);
  const wantsFile = kind && (fields.isMediaUpdated || !row.media_id);
  const signedUrl = wantsFile
    ? await offerUpload(call, actor, { kind, meantFor: meantFor(id) })
    : null;
  return { id, signedUrl, revision };
}

export function attachMedia(outer: Manager, kind: ContentKind, id: number): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const row = await loadItem(scope, id, kind);
    const playable = playableKindOf(row.type);
    if (!playable) throw new Refusal(messages.takesNoMedia);
    const arrived = await takeUpload(scope, { kind: playable, meantFor: meantFor(id) });
    const { numUpdatedRows } = await scope.db
      .updateTable('content_items')
      .set({ media_id: await swapMedia(scope, row.media_id, arrived) })
      .where((where) => where.and({ id, revision: row.revision, media_id: row.media_id }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    await record(scope, 'upload', row);
  });
}

export function deleteContent(outer: Manager, kind: ContentKind, id: number): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const row = await loadItem(scope, id, kind);
    await scope.db.deleteFrom('content_items').where('id', '=', id).execute();
    await swapMedia(scope, row.image_id, null);
    await swapMedia(scope, row.media_id, null);
    await removeAudience(scope, 'content_items', id);
    await record(scope, 'delete', row);
  });
}
