import { peopleMessages as messages } from '../../../../contract/people-data';
import { can } from '../../../../contract/permissions';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import { readingOf } from '../store';
import type { DataSetRow } from '../table';

export const holdsPeople = (row: DataSetRow): boolean =>
  readingOf(row)?.mapping.people?.on === true;
const isTrusted = ({ roles }: Actor): boolean => can(roles, 'manage_people_data');

export function checkMayOpenOriginal(actor: Actor, row: DataSetRow): void {
  // Until a file has been read, nobody knows what it holds.
  const isPrivate = row.reading === null ? row.uploaded_by !== actor.accountId : holdsPeople(row);
  if (isPrivate && !isTrusted(actor)) throw new Refusal(messages.originalNeedsPermission, 403);
}

/** Reading the file another way could turn its names into labels. Its uploader has them anyway. */
export function checkMayReread(actor: Actor, row: DataSetRow): void {
  if (holdsPeople(row) && row.uploaded_by !== actor.accountId && !isTrusted(actor)) {
    throw new Refusal(messages.columnsNeedPermission, 403);
  }
}
