import type { Download } from '../../../../contract/endpoint';
import type { Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import { timestamp } from '../../../platform/database';
import type { PersonalData } from '../../../platform/personal-data';
import type { Services } from '../../../platform/services';
import { findManaged, toListed } from '../read';
import { subjectOf } from './subject';

export async function exportPerson(
  services: Services,
  kinds: PersonalData[],
  actor: Actor,
  id: number,
): Promise<Download> {
  const member = await findManaged(actor, id);
  const file: Record<string, unknown> = {
    exportedAt: timestamp(),
    user: { ...toListed(actor, member), canManage: undefined, photoURL: undefined },
  };
  for (const kind of kinds) file[kind.name] = await kind.export(subjectOf(services, actor, member));
  await audit(actor, { action: 'export', subject: 'user', subjectId: id });
  return {
    fileName: `user-${id}.json`,
    contentType: 'application/json; charset=utf-8',
    content: `${JSON.stringify(file, null, 2)}\n`,
  };
}
