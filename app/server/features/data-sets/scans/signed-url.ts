import { jwtVerify, SignJWT } from 'jose';
import { urlOf } from '../../../../contract/client';
import { can } from '../../../../contract/permissions';
import { rawMessages as messages, rawUploadsApi } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { Exchange } from '../../../platform/http/route';
import { secret } from '../../../platform/secrets';
import type { Services } from '../../../platform/services';
import { loadActor } from '../../accounts';

const LIFE_SECONDS = 3600;

interface Claims {
  organisationId: number;
  accountId: number;
  fileId: number;
}

const keyOf = async ({ db }: Services): Promise<Buffer> =>
  Buffer.from(await secret(db, 'raw-upload'));

export async function signedUrls(
  { services, request }: Exchange,
  { organisationId, accountId }: Actor,
  fileIds: number[],
): Promise<string[]> {
  const key = await keyOf(services);
  const { origin } = new URL(services.config.publicUrl ?? `${request.protocol}://${request.host}`);
  const expiry = Math.floor(services.now().getTime() / 1000) + LIFE_SECONDS;
  return Promise.all(
    fileIds.map(async (fileId) => {
      const signature = await new SignJWT({ organisationId, accountId, fileId } satisfies Claims)
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime(expiry)
        .sign(key);
      return origin + urlOf(rawUploadsApi.putRawFile, { query: { signature } });
    }),
  );
}

/** The file that a signature is for, and who asked for it, if they may still upload. */
export async function signedFor(
  services: Services,
  signature: string,
): Promise<{ actor: Actor; fileId: number }> {
  const refuse = (): never => {
    throw new Refusal(messages.badLink, 403);
  };
  const rules = { algorithms: ['HS256'], currentDate: services.now() };
  const { payload } = await jwtVerify<Claims>(signature, await keyOf(services), rules).catch(
    refuse,
  );
  const { organisationId, accountId, fileId } = payload;
  const actor = await loadActor({ db: services.db, organisationId }, accountId);
  return actor && can(actor.roles, 'manage_datasets_write') ? { actor, fileId } : refuse();
}
