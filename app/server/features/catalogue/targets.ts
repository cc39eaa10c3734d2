import type { Generated } from 'kysely';
import {
  addsUp,
  catalogueMessages as messages,
  type Indicator,
  type Target,
  type TargetEdit,
} from '../../../contract/catalogue';
import { httpMessages } from '../../../contract/endpoint';
import type { ListQuery } from '../../../contract/lists';
import { isRestricted, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseDataVersion } from '../accounts';
import { loadIndicators } from './indicators';
import { keptIds } from './merge-store';
import { loadPlaces } from './places';

export interface StoredTarget {
  id: number;
  indicator_id: number;
  /** Null for the whole organisation. */
  location_id: number | null;
  year: number;
  /** From 1: where the organisation's year began when the target was set. */
  first_month: number;
  /** Decimal text. A percentage is in points. */
  value: string;
  unit: string | null;
  revision: number;
}

declare module '../../platform/database' {
  interface Tables {
    targets: Omit<StoredTarget, 'id' | 'revision'> & {
      id: Generated<number>;
      organisation_id: number;
      revision: Generated<number>;
    };
  }
}

const slotOf = (target: Pick<StoredTarget, 'indicator_id' | 'location_id' | 'year'>): string =>
  `${target.indicator_id} ${target.location_id} ${target.year}`;

/** Under the ids in use now. A target of a merged spelling comes before one of the kept name. */
async function allTargets(scope: Scope): Promise<StoredTarget[]> {
  const [indicators, places] = [
    await keptIds(scope, 'indicator'),
    await keptIds(scope, 'location'),
  ];
  const rows = await scope.db
    .selectFrom('targets')
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .orderBy('id')
    .execute();
  const isOwn = ({ indicator_id, location_id }: StoredTarget): number =>
    Number(!indicators.has(indicator_id) && !places.has(location_id ?? 0));
  return rows
    .sort((a, b) => isOwn(a) - isOwn(b))
    .map((row) => ({
      ...row,
      indicator_id: indicators.get(row.indicator_id) ?? row.indicator_id,
      location_id: places.get(row.location_id ?? 0) ?? row.location_id,
    }));
}

/** One for each indicator, place and year. */
export async function loadTargets(scope: Scope): Promise<StoredTarget[]> {
  return [...new Map((await allTargets(scope)).map((each) => [slotOf(each), each])).values()];
}

async function findIndicator(scope: Scope, id: number): Promise<Indicator> {
  const found = (await loadIndicators(scope)).find((each) => each.id === id);
  if (!found) throw new Refusal(messages.noIndicator, 404);
  return found;
}

/** Whether the user sees every record of this location, or of the organisation. */
function covers(actor: Actor, location: number | null): boolean {
  const { location: allowed, ...others } = actor.restrictions;
  if (!isRestricted(actor)) return true;
  return Object.keys(others).length === 0 && Boolean(allowed?.includes(location ?? 0));
}

export async function listTargets(
  actor: Actor,
  id: number,
  { search = '', page = 1, pageSize = 10 }: ListQuery,
): Promise<{ items: Target[]; total: number }> {
  const indicator = await findIndicator(actor, id);
  const places = new Map((await loadPlaces(actor)).map((place) => [place.id, place.name]));
  const isShared = (location: number | null): boolean => location === null && !addsUp(indicator);
  const found = (await loadTargets(actor))
    .filter(({ indicator_id }) => indicator_id === id)
    .filter(({ location_id }) => covers(actor, location_id) || isShared(location_id))
    .map(({ year, first_month, location_id, value, unit, revision }) => ({
      year,
      firstMonth: first_month,
      locationId: location_id,
      location: places.get(location_id ?? 0) ?? null,
      value: Number(value),
      unit,
      revision,
    }))
    .filter(({ year, location }) =>
      `${year} ${location ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
    )
    .sort((a, b) => b.year - a.year || (a.location ?? '').localeCompare(b.location ?? ''));
  return { items: found.slice((page - 1) * pageSize, page * pageSize), total: found.length };
}

export function setTarget(actor: Actor, id: number, edit: TargetEdit): Promise<void> {
  const { year, locationId, value, revision } = edit;
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const { db, organisationId, organisation } = scope;
    const indicator = await findIndicator(scope, id);
    if (!covers(scope, locationId)) throw new Refusal(messages.restrictedTarget, 403);
    const places = locationId === null ? [] : await loadPlaces(scope);
    const location = places.find((place) => place.id === locationId && place.kind === 'location');
    if (locationId !== null && !location) throw new Refusal(messages.notFound('location'), 404);

    const slot = { indicator_id: id, location_id: locationId, year };
    const held = (await allTargets(scope)).filter((each) => slotOf(each) === slotOf(slot));
    const before = held.at(-1);
    if (before?.revision !== revision) {
      throw new Refusal(revision ? httpMessages.stale : messages.targetExists, 409);
    }
    for (const each of held) await db.deleteFrom('targets').where('id', '=', each.id).execute();
    if (value !== null) {
      await db
        .insertInto('targets')
        .values({
          ...slot,
          organisation_id: organisationId,
          first_month: before?.first_month ?? Number(organisation.fiscalYearStart.slice(0, 2)),
          value: String(value),
          unit: indicator.aggregation === 'share' ? '%' : indicator.unit,
          revision: (revision ?? 0) + 1,
        })
        .execute();
    }
    const detail = { year, locationId, before: before ? Number(before.value) : null, after: value };
    await audit(scope, { action: 'set_target', subject: 'indicator', subjectId: id, detail });
  });
}
