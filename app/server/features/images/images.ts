import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import type { Generated } from 'kysely';
import { urlOf } from '../../../contract/client';
import type { Download } from '../../../contract/endpoint';
import { imageMessages as messages, imagesApi } from '../../../contract/images';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { atMost, type BlobStore, type Content } from '../../platform/blobs';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';

declare module '../../platform/database' {
  interface Tables {
    images: {
      id: Generated<number>;
      organisation_id: number;
      blob: string;
      content_type: string;
      uploaded_at: string;
    };
  }
}

/** A file is known by its first bytes, whatever it is called. */
const SIGNATURES = { 'image/png': '89504e470d0a1a0a', 'image/jpeg': 'ffd8ff' };

/** Keeps a JPEG or PNG of at most `limit` bytes in the blob store, and refuses anything else. */
export async function storeImageFile(
  blobs: BlobStore,
  actor: Actor,
  content: Content,
  limit: number,
): Promise<{ key: string; contentType: string }> {
  const bytes = await buffer(atMost(limit, content, messages.tooLarge));
  const start = bytes.toString('hex', 0, 8);
  const [contentType] = Object.entries(SIGNATURES).find(([, own]) => start.startsWith(own)) ?? [];
  if (!contentType) throw new Refusal(messages.wrongType);
  const { key } = await blobs.put(actor, Readable.from([bytes]));
  return { key, contentType };
}

export async function storeImage(
  { blobs, config }: Services,
  actor: Actor,
  content: Content,
): Promise<{ id: number; url: string }> {
  const { key, contentType } = await storeImageFile(blobs, actor, content, config.limits.image);
  return inTransaction(actor, async (scope) => {
    const { id } = await scope.db
      .insertInto('images')
      .values({
        organisation_id: scope.organisationId,
        blob: key,
        content_type: contentType,
        uploaded_at: timestamp(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await audit(scope, { action: 'upload', subject: 'image', subjectId: id });
    return { id, url: urlOf(imagesApi.get, { params: { id } }) };
  });
}

export async function readImage({ blobs }: Services, scope: Scope, id: number): Promise<Download> {
  const row = await scope.db
    .selectFrom('images')
    .select(['blob', 'content_type'])
    .where('organisation_id', '=', scope.organisationId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound, 404);
  return {
    fileName: `image-${id}.${row.content_type.replace('image/', '')}`,
    contentType: row.content_type,
    content: blobs.read(scope, row.blob),
  };
}

export async function hasImage({ db, organisationId }: Scope, id: number): Promise<boolean> {
  const row = await db
    .selectFrom('images')
    .select('id')
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  return row !== undefined;
}
