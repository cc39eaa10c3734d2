import { directoryMessages as messages, type OwnProfile } from '../../../contract/directory';
import type { Download } from '../../../contract/endpoint';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import type { Content } from '../../platform/blobs';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadPerson, selectPeople } from '../accounts';
import { storeImageFile } from '../images';
import { lockOrganisation } from './authority';
import { colleaguesOf } from './directory';
import { profileColumns, raiseRevision, renameAccount, updateMember } from './store';

export function updateOwnProfile(
  caller: Actor,
  given: OwnProfile & { revision?: number },
): Promise<void> {
  // Employee data is the organisation's to set, whatever else the request holds.
  const { firstName, lastName, isPublic, revision, ...contact } = given;
  return inTransaction(caller, async (actor) => {
    const id = actor.accountId;
    await lockOrganisation(actor);
    await raiseRevision(actor, id, revision);
    const person = await loadPerson(actor, id);
    const columns = profileColumns(person, { ...contact, employeeData: {} });
    if (isPublic !== undefined && Number(isPublic) !== person.is_public)
      columns.is_public = Number(isPublic);
    const fields = Object.keys(columns);
    if (fields.length > 0) await updateMember(actor, id, columns);
    if (firstName !== person.first_name || lastName !== person.last_name) {
      await renameAccount(actor, id, { first_name: firstName, last_name: lastName });
      fields.push('name');
    }
    if (fields.length > 0)
      await audit(actor, { action: 'update', subject: 'user', subjectId: id, detail: { fields } });
  });
}

/** Sets one's own photo, or with no content removes it. */
export async function replacePhoto(
  services: Services,
  caller: Actor,
  content?: Content,
): Promise<void> {
  const { blobs, config } = services;
  const image = content && (await storeImageFile(blobs, caller, content, config.limits.image));
  const old = await inTransaction(caller, async (actor) => {
    const id = actor.accountId;
    await lockOrganisation(actor);
    const { photo_blob } = await loadPerson(actor, id);
    const photo = { photo_blob: image?.key ?? null, photo_type: image?.contentType ?? null };
    await updateMember(actor, id, photo);
    const detail = { fields: ['photo'] };
    await audit(actor, { action: 'update', subject: 'user', subjectId: id, detail });
    return photo_blob;
  });
  if (old) await blobs.remove(caller, old);
}

export async function readPhoto({ blobs }: Services, actor: Actor, id: number): Promise<Download> {
  const seesAnyone = id === actor.accountId || can(actor.roles, 'manage_users');
  const people = seesAnyone ? selectPeople(actor) : colleaguesOf(actor);
  const person = await people.where('account_id', '=', id).executeTakeFirst();
  if (!person?.photo_blob || !person.photo_type) throw new Refusal(messages.noPhoto, 404);
  return {
    fileName: `photo-${id}.${person.photo_type.replace('image/', '')}`,
    contentType: person.photo_type,
    content: blobs.read(actor, person.photo_blob),
  };
}
