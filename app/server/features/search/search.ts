import { LARGEST_PAGE } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import type { Found } from '../../../contract/search';
import { OPENS_VIEWS, viewLink } from '../../../contract/views';
import { isRestricted, type Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { listIndicators } from '../catalogue';
import { listValues } from '../query';
import { listViews } from '../views';

const MOST_FOUND = 6;

/** The latest changed come first, so that an empty search offers them. */
export async function findViews(actor: Actor, search: string): Promise<Found['views']> {
  if (!can(actor.roles, OPENS_VIEWS)) return [];
  const { views } = await listViews(actor, {
    search,
    sort: 'updatedAt',
    direction: 'desc',
    pageSize: MOST_FOUND,
  });
  return views.map((view) => ({ id: view.viewId, title: view.viewTitle, link: viewLink(view) }));
}

/** A restricted user finds only the indicators of records that they may see. */
export async function findIndicators(
  services: Services,
  actor: Actor,
  search: string,
): Promise<Found['indicators']> {
  if (!search || !can(actor.roles, 'manage_datasets_read')) return [];
  const visible = isRestricted(actor)
    ? new Set((await listValues(services, actor, ['esg.kpi'])).map(({ label }) => label))
    : undefined;
  const pageSize = visible ? LARGEST_PAGE : MOST_FOUND;
  const { items } = await listIndicators(actor, { search, sort: 'name', pageSize });
  return items
    .filter(({ name }) => visible?.has(name) ?? true)
    .slice(0, MOST_FOUND)
    .map(({ id, name, unit }) => ({ id, name, unit }));
}
