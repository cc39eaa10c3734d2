import type { Insertable } from 'kysely';
import type { Scope, Tables } from '../../platform/database';
import { itemsFor, type Items, type Viewer } from './store';

type Facet = 'tag' | 'language';

export interface Labels {
  tags: string[];
  languages: string[];
}

const fold = (label: string): string => label.toLowerCase();

/** Without the empty ones, and with the first spelling of each. */
export function distinctLabels(labels: (string | null | undefined)[]): string[] {
  const kept = new Map<string, string>();
  for (const label of labels) if (label && !kept.has(fold(label))) kept.set(fold(label), label);
  return [...kept.values()];
}

function byFacet(rows: { facet: Facet; label: string }[]): Labels {
  const of = (wanted: Facet): string[] =>
    distinctLabels(rows.filter(({ facet }) => facet === wanted).map(({ label }) => label));
  return { tags: of('tag'), languages: of('language') };
}

export async function saveLabels(
  { db, organisationId }: Scope,
  id: number,
  { tags, languages }: Labels,
): Promise<void> {
  const rowsOf = (facet: Facet, labels: string[]): Insertable<Tables['content_labels']>[] =>
    labels.map((label) => ({
      organisation_id: organisationId,
      item_id: id,
      facet,
      label,
      folded: fold(label),
    }));
  const rows = [...rowsOf('tag', tags), ...rowsOf('language', languages)];
  await db.deleteFrom('content_labels').where('item_id', '=', id).execute();
  if (rows.length > 0) await db.insertInto('content_labels').values(rows).execute();
}

export async function loadLabels({ db }: Scope, ids: number[]): Promise<(id: number) => Labels> {
  const rows = await db
    .selectFrom('content_labels')
    .selectAll()
    .where('item_id', 'in', [0, ...ids])
    .orderBy('id')
    .execute();
  return (id) => byFacet(rows.filter(({ item_id }) => item_id === id));
}

export async function labelsInUse(viewer: Viewer): Promise<Labels> {
  const rows = await viewer.db
    .selectFrom('content_labels')
    .select(['facet', 'label', 'folded'])
    .distinct()
    .where('item_id', 'in', itemsFor(viewer, 'digital-resource').select('id'))
    .orderBy('folded')
    .orderBy('label')
    .execute();
  return byFacet(rows);
}

export function labelled(items: Items, facet: Facet, label: string | undefined): Items {
  if (!label) return items;
  return items.where('id', 'in', ({ selectFrom }) =>
    selectFrom('content_labels')
      .select('item_id')
      .where((where) => where.and({ facet, folded: fold(label) })),
  );
}
