import type { SelectQueryBuilder } from 'kysely';
import type { Duplicate, Named, NamedKind, Spelt } from '../../../contract/catalogue';
import type { ListQuery } from '../../../contract/lists';
import { isRestricted, type Actor } from '../../platform/actor';
import type { Scope, Tables } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { loadIndicators } from './indicators';
import { lookAlikes } from './look-alikes';
import { mergeProblem } from './merge-problem';
import { loadMerges, mergedIds } from './merge-store';

type Names = SelectQueryBuilder<Tables, 'indicators' | 'places', Named>;

const DUPLICATES_LISTED = 50;

/** Every thing of a kind, merged or not. */
export function namesOf({ db, organisationId }: Scope, kind: NamedKind): Names {
  const all = db
    .selectFrom(kind === 'indicator' ? 'indicators' : 'places')
    .select(['id', 'name'])
    .where('organisation_id', '=', organisationId);
  return kind === 'indicator' ? all : all.where('kind', '=', kind);
}

/** Those in use that the user may know of. Places of a kind that does not limit them may be anyone's. */
function visibleNames(actor: Actor, kind: NamedKind): Names {
  const kept = namesOf(actor, kind).where('id', 'not in', mergedIds(actor, kind));
  if (kind === 'indicator' || !isRestricted(actor)) return kept;
  return kept.where('id', 'in', actor.restrictions[kind] ?? [0]);
}

/** Gives each thing the spellings that were merged into it. */
export async function withSpellings<T extends Named>(
  scope: Scope,
  kind: NamedKind,
  things: T[],
): Promise<(T & Spelt)[]> {
  const merges = await loadMerges(scope, kind);
  const merged = await namesOf(scope, kind).where('id', 'in', mergedIds(scope, kind)).execute();
  const keptFor = new Map(merges.map(({ from_id, kept_id }) => [from_id, kept_id]));
  return things.map((thing) => ({
    ...thing,
    spellings: merged.filter(({ id }) => keptFor.get(id) === thing.id),
  }));
}

export async function listNames(
  actor: Actor,
  kind: NamedKind,
  { id, ...query }: ListQuery & { id?: number },
): Promise<{ items: Spelt[]; total: number }> {
  const { rows, total } = await pageOf(
    visibleNames(actor, kind).$if(id !== undefined, (all) => all.where('id', '=', id ?? 0)),
    { ...query, sort: 'name' },
    { search: ['name'], sorts: { name: 'name' }, fallback: ['id', 'asc'] },
  );
  return { items: await withSpellings(actor, kind, rows), total };
}

export async function listDuplicates(actor: Actor, kind: NamedKind): Promise<Duplicate[]> {
  if (isRestricted(actor)) return [];
  const indicators = kind === 'indicator' ? await loadIndicators(actor) : undefined;
  const pairs = indicators
    ? lookAlikes(indicators).filter(([from, into]) => !mergeProblem(from, into, indicators))
    : lookAlikes(await visibleNames(actor, kind).orderBy('id').execute());
  const named = ({ id, name }: Named): Named => ({ id, name });
  return pairs
    .slice(0, DUPLICATES_LISTED)
    .map(([from, into]) => ({ from: named(from), into: named(into) }));
}
