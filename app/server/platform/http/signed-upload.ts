import type { FastifyRequest } from 'fastify';
import { urlOf } from '../../../contract/client';
import { httpMessages, type Endpoint } from '../../../contract/endpoint';
import { atMost, type Content } from '../blobs';
import { Refusal } from '../errors';
import { readSigned, sign } from '../signing';
import type { Exchange } from './route';

/** What one address may receive, and from whom. */
export interface UploadGrant {
  organisationId: number;
  accountId: number;
  fileId: number;
  /** The Content-Type that it must be sent under. */
  type?: string;
  /** The most bytes that it takes. */
  size?: number;
}

/** One kind of signed upload: the name of its key, and the call that takes the bytes. */
export interface UploadKind {
  purpose: string;
  endpoint: Endpoint<{ query: { signature: string } }>;
}

const LIFE_SECONDS = 3600;
/** What clients send when they are given no type. */
const UNTYPED = ['', 'application/octet-stream', 'application/x-www-form-urlencoded'];

const essenceOf = (type = ''): string => type.replace(/;.*/s, '').trim().toLowerCase();

export async function signUpload(
  { services, request }: Exchange,
  { purpose, endpoint }: UploadKind,
  grant: UploadGrant,
): Promise<string> {
  // With no public address, the caller gets back the one by which they reached us.
  const { origin } = new URL(services.config.publicUrl ?? `${request.protocol}://${request.host}`);
  const signature = await sign(services, purpose, grant, LIFE_SECONDS);
  return origin + urlOf(endpoint, { query: { signature } });
}

function checkType(request: FastifyRequest, { type, size }: UploadGrant): void {
  // `headers` no longer has the type as it was sent.
  const sent = essenceOf(request.raw.headersDistinct['content-type']?.[0]);
  if (!type || sent === essenceOf(type)) return;
  // Callers from before sizes were stated never had to repeat the type.
  if (size === undefined && UNTYPED.includes(sent)) return;
  throw new Refusal(httpMessages.otherType(type), 415);
}

/** Holds a request to its signature. `receive` must still check the sender's rights and the content. */
export async function receiveSigned(
  { services, request }: Exchange,
  { purpose }: UploadKind,
  signature: string,
  receive: (grant: UploadGrant, content: Content) => Promise<void>,
): Promise<void> {
  try {
    const grant = await readSigned<UploadGrant>(services, purpose, signature);
    if (!grant) throw new Refusal(httpMessages.badUploadLink, 403);
    checkType(request, grant);
    const { size = Infinity } = grant;
    const tooLarge = httpMessages.overStatedSize(size);
    if (Number(request.headers['content-length']) > size) throw new Refusal(tooLarge, 413);
    const body = request.raw.iterator({ destroyOnReturn: false });
    await receive(
      grant,
      atMost(size, body, () => tooLarge),
    );
  } finally {
    // The connection must outlive a refusal, or the caller would never hear the reason.
    request.raw.resume();
  }
}
