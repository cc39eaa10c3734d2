import type { Download } from '../../../contract/endpoint';
import { organisationMessages as messages } from '../../../contract/organisation';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import type { Content } from '../../platform/blobs';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { storeImageFile } from '../images';

interface LogoColumns {
  logo_blob: string | null;
  logo_type: string | null;
}

function loadLogo({ db, organisationId }: Scope): Promise<LogoColumns> {
  return db
    .selectFrom('organisations')
    .select(['logo_blob', 'logo_type'])
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
}

async function replaceLogo({ blobs }: Services, actor: Actor, logo: LogoColumns): Promise<void> {
  const old = await inTransaction(actor, async (scope) => {
    const { db, organisationId: subjectId } = scope;
    const { logo_blob } = await loadLogo(scope);
    await db.updateTable('organisations').set(logo).where('id', '=', subjectId).execute();
    const action = logo.logo_blob ? 'set_logo' : 'remove_logo';
    await audit(scope, { action, subject: 'organisation', subjectId });
    return logo_blob;
  });
  if (old) await blobs.remove(actor, old);
}

export async function setLogo(services: Services, actor: Actor, content: Content): Promise<void> {
  const { blobs, config } = services;
  const { key, contentType } = await storeImageFile(blobs, actor, content, config.limits.logo);
  await replaceLogo(services, actor, { logo_blob: key, logo_type: contentType });
}

export function removeLogo(services: Services, actor: Actor): Promise<void> {
  return replaceLogo(services, actor, { logo_blob: null, logo_type: null });
}

export async function readLogo({ blobs }: Services, scope: Scope): Promise<Download> {
  const { logo_blob, logo_type } = await loadLogo(scope);
  if (!logo_blob || !logo_type) throw new Refusal(messages.noLogo, 404);
  return {
    fileName: logo_type.replace('image/', 'logo.'),
    contentType: logo_type,
    content: blobs.read(scope, logo_blob),
  };
}
