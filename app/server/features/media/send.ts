import parseRange from 'range-parser';
import type { Download } from '../../../contract/endpoint';
import { mediaMessages as messages } from '../../../contract/media';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Exchange } from '../../platform/http/route';

const UNSATISFIABLE = -1;

/** Answers with a file, or the range of it that a player asks for. Check the caller's right first. */
export async function sendMedia(
  { services, request, reply }: Exchange,
  scope: Scope,
  id: number | null,
): Promise<Download> {
  const row = await scope.db
    .selectFrom('media')
    .selectAll()
    .where((where) => where.and({ organisation_id: scope.organisationId, id: id ?? 0 }))
    .executeTakeFirst();
  if (!row?.blob) throw new Refusal(messages.notFound, 404);
  const { blob, size, kind, content_type: contentType } = row;
  const file = { fileName: `${kind}-${id}.${/\/(\w+)/.exec(contentType)?.[1]}`, contentType };
  const etag = `"${blob}"`;
  // The browser may keep it, but asks each time whether it may still be shown.
  reply.headers({ etag, 'cache-control': 'private, no-cache', 'accept-ranges': 'bytes' });
  if (request.headers['if-none-match'] === etag) {
    reply.code(304);
    return { ...file, content: '' };
  }

  const { range = '', 'if-range': known = etag } = request.headers;
  const ranges = known === etag && parseRange(size, range, { combine: true });
  if (ranges === UNSATISFIABLE) {
    reply.header('content-range', `bytes */${size}`);
    throw new Refusal(messages.pastTheEnd, 416);
  }
  const part = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  if (part) reply.code(206).header('content-range', `bytes ${part.start}-${part.end}/${size}`);
  reply.header('content-length', part ? part.end - part.start + 1 : size);
  return { ...file, content: services.blobs.read(scope, blob, part) };
}
