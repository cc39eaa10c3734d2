import type { ListQuery } from '../../../../contract/lists';
import {
  versionMessages as messages,
  type Version,
  type VersionSummary,
} from '../../../../contract/view-versions';
import type { Actor } from '../../../platform/actor';
import { pageOf } from '../../../platform/database/paging';
import { Refusal } from '../../../platform/errors';
import { fromDocument } from '../document';
import { getEditableView } from '../views';

const SUMMARY = [
  'view_versions.id',
  'revision',
  'title',
  'saved_at',
  'first_name',
  'last_name',
] as const;

interface Row {
  id: number;
  revision: number;
  title: string;
  saved_at: string;
  first_name: string | null;
  last_name: string | null;
}

function toSummary({ id, revision, title, saved_at, first_name, last_name }: Row): VersionSummary {
  const savedBy = first_name === null ? null : `${first_name} ${last_name}`;
  return { id, revision, viewTitle: title, savedBy, savedAt: saved_at };
}

export async function listVersions(
  actor: Actor,
  viewId: number,
  query: ListQuery,
): Promise<{ items: VersionSummary[]; total: number }> {
  await getEditableView(actor, viewId);
  const versions = actor.db
    .selectFrom('view_versions')
    .leftJoin('accounts', 'accounts.id', 'saved_by')
    .select(SUMMARY)
    .where('view_id', '=', viewId);
  const { rows, total } = await pageOf(versions, query, {
    search: ['title', 'first_name', 'last_name'],
    sorts: { revision: 'revision' },
    fallback: ['revision', 'desc'],
  });
  return { items: rows.map(toSummary), total };
}

export async function getVersion(actor: Actor, id: number): Promise<Version> {
  const row = await actor.db
    .selectFrom('view_versions')
    .leftJoin('accounts', 'accounts.id', 'saved_by')
    .select([...SUMMARY, 'view_id', 'document'])
    .where('organisation_id', '=', actor.organisationId)
    .where('view_versions.id', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound, 404);
  await getEditableView(actor, row.view_id);
  return { ...fromDocument(row.document), ...toSummary(row) };
}
