import { httpMessages } from '../../../../contract/endpoint';
import { can } from '../../../../contract/permissions';
import { rawUploadsApi } from '../../../../contract/raw-uploads';
import { Refusal } from '../../../platform/errors';
import type { Exchange } from '../../../platform/http/route';
import { receiveSigned, type UploadKind } from '../../../platform/http/signed-upload';
import { loadActor } from '../../accounts';
import { receiveFile } from './receive';

export const RAW_FILE: UploadKind = { purpose: 'raw-upload', endpoint: rawUploadsApi.putRawFile };

/** Takes the file that a signature is for, if whoever asked for it may still upload. */
export function receiveAtSignedUrl(exchange: Exchange, signature: string): Promise<void> {
  const { services } = exchange;
  return receiveSigned(exchange, RAW_FILE, signature, async (grant, content) => {
    const { organisationId, accountId, fileId } = grant;
    const actor = await loadActor({ db: services.db, organisationId }, accountId);
    if (!actor || !can(actor.roles, 'manage_datasets_write')) {
      throw new Refusal(httpMessages.badUploadLink, 403);
    }
    await receiveFile(services, actor, fileId, content);
  });
}
