import { fileTypeFromBuffer } from 'file-type';
import { httpMessages } from '../../../contract/endpoint';
import {
  mediaApi,
  mediaMessages as messages,
  PLAYABLE,
  type PlayableKind,
} from '../../../contract/media';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import { atMost, type Content } from '../../platform/blobs';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Exchange } from '../../platform/http/route';
import { signUpload, type UploadGrant, type UploadKind } from '../../platform/http/signed-upload';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { addMedia } from './store';

export const MEDIA_UPLOAD: UploadKind = { purpose: 'media', endpoint: mediaApi.upload };

/** Enough of a file to tell its format by. */
const OPENING_BYTES = 4100;

interface Offer {
  kind: PlayableKind;
  /** Names the thing that will show it, such as `news 4`. */
  meantFor: string;
}

/** A signed address for one file. Call it outside a transaction. */
export async function offerUpload(
  exchange: Exchange,
  actor: Actor,
  { kind, meantFor }: Offer,
): Promise<string> {
  const fileId = await addMedia(actor, { kind, meant_for: meantFor });
  const { organisationId, accountId } = actor;
  return signUpload(exchange, MEDIA_UPLOAD, { organisationId, accountId, fileId });
}

/** The id of the last file that arrived for something, to give to `swapMedia`. */
export async function takeUpload(scope: Scope, { kind, meantFor }: Offer): Promise<number> {
  const row = await scope.db
    .selectFrom('media')
    .select('id')
    .where((where) =>
      where.and({ organisation_id: scope.organisationId, kind, meant_for: meantFor }),
    )
    .where('blob', 'is not', null)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notUploaded, 409);
  return row.id;
}

async function typeOf(opening: Buffer, kind: PlayableKind): Promise<string> {
  // An MP3's tags may hold a picture, and so reach far past the opening.
  const isTagged = opening.toString('latin1', 0, 3) === 'ID3';
  const found = isTagged
    ? { ext: 'mp3', mime: 'audio/mpeg' }
    : await fileTypeFromBuffer(opening).catch(() => undefined);
  // Many programs write an M4A with the brand of a video.
  if (kind === 'podcast' && ['mp4', 'm4a'].includes(found?.ext ?? '')) return 'audio/mp4';
  if (!found || !PLAYABLE[kind].includes(found.ext)) throw new Refusal(messages.wrongType(kind));
  // Browsers play the other kinds of MPEG-4 only under this name.
  return kind === 'video' && found.ext !== 'webm' ? 'video/mp4' : found.mime;
}

/** Streams a file into the store. One of another format is refused at its opening. */
export async function storePlayable(
  { blobs, config }: Services,
  scope: Scope,
  kind: PlayableKind,
  content: Content,
): Promise<{ blob: string; size: number; content_type: string }> {
  let [opening, type] = [Buffer.alloc(0), ''];
  async function* checked(): Content {
    const tooLarge = (mebibytes: number): string => messages.tooLarge(kind, mebibytes);
    for await (const chunk of atMost(config.limits[kind], content, tooLarge)) {
      if (!type) opening = Buffer.concat([opening, Buffer.from(chunk)]);
      if (opening.length >= OPENING_BYTES) type ||= await typeOf(opening, kind);
      yield chunk;
    }
    type ||= await typeOf(opening, kind);
  }
  const { key, size } = await blobs.put(scope, checked());
  return { blob: key, size, content_type: type };
}

export async function receiveMedia(
  { services, request }: Exchange,
  { organisationId, accountId, fileId }: UploadGrant,
  content: Content,
): Promise<void> {
  const { db, blobs, config } = services;
  const actor = await loadActor({ db, organisationId }, accountId);
  const waiting = await db
    .selectFrom('media')
    .select(['kind', 'blob'])
    .where((where) => where.and({ organisation_id: organisationId, id: fileId }))
    .where('meant_for', 'is not', null)
    .executeTakeFirst();
  const mayUpload = actor && can(actor.roles, ['manage_content', 'manage_settings']);
  if (!mayUpload || !waiting || waiting.kind === 'image') {
    throw new Refusal(httpMessages.badUploadLink, 403);
  }
  const limit = config.limits[waiting.kind];
  if (Number(request.headers['content-length']) > limit) {
    throw new Refusal(messages.tooLarge(waiting.kind, limit / 2 ** 20), 413);
  }
  const stored = await storePlayable(services, actor, waiting.kind, content);
  const { numUpdatedRows } = await db
    .updateTable('media')
    .set(stored)
    .where('id', '=', fileId)
    .where('meant_for', 'is not', null)
    .where('blob', waiting.blob ? '=' : 'is', waiting.blob)
    .executeTakeFirst();
  const spare = numUpdatedRows > 0n ? waiting.blob : stored.blob;
  if (spare) await blobs.remove(actor, spare);
  if (numUpdatedRows === 0n) throw new Refusal(httpMessages.badUploadLink, 403);
}
