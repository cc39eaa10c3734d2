import { sql, type Generated, type Selectable } from 'kysely';
import { todayIn, type Calendar } from 'tessera-esg/registry';
import type {
  Organisation,
  OrganisationChange,
  OrganisationSettings,
} from '../../../contract/accounts';
import { urlOf } from '../../../contract/client';
import { httpMessages } from '../../../contract/endpoint';
import { organisationApi } from '../../../contract/organisation';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Db, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { addStartingGroups } from './groups';

interface OrganisationsTable {
  id: Generated<number>;
  name: string;
  time_zone: string;
  fiscal_year_start: string;
  currency: Generated<string>;
  is_sample: number;
  /** Whether people may register and ask to join. */
  allows_requests: Generated<number>;
  /** The secret in the link by which suppliers register. */
  supplier_link_key: string | null;
  logo_blob: string | null;
  logo_type: string | null;
  data_version: Generated<number>;
  revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    organisations: OrganisationsTable;
  }
}

export function toOrganisation(row: Selectable<OrganisationsTable>): Organisation {
  return {
    id: row.id,
    name: row.name,
    timeZone: row.time_zone,
    fiscalYearStart: row.fiscal_year_start,
    currency: row.currency,
    allowsRequests: row.allows_requests === 1,
    logoUrl: row.logo_blob && urlOf(organisationApi.logo, { query: { version: row.logo_blob } }),
    isSample: row.is_sample === 1,
    revision: row.revision,
  };
}

function toColumns(
  settings: OrganisationSettings,
): Pick<OrganisationsTable, 'name' | 'time_zone' | 'fiscal_year_start'> {
  return {
    name: settings.name,
    time_zone: settings.timeZone,
    fiscal_year_start: settings.fiscalYearStart,
  };
}

export async function createOrganisation(
  db: Db,
  settings: OrganisationSettings & { isSample?: boolean },
): Promise<Scope> {
  const { id } = await db
    .insertInto('organisations')
    .values({ ...toColumns(settings), is_sample: settings.isSample ? 1 : 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  const scope = { db, organisationId: id };
  await addStartingGroups(scope);
  await audit(scope, { action: 'create', subject: 'organisation', subjectId: id });
  return scope;
}

export function updateOrganisation(
  actor: Actor,
  { revision, currency, allowsRequests, ...settings }: OrganisationChange,
): Promise<Organisation> {
  const allows_requests = allowsRequests === undefined ? undefined : Number(allowsRequests);
  const detail = { ...toColumns(settings), currency, allows_requests };
  return inTransaction(actor, async (scope) => {
    const row = await scope.db
      .updateTable('organisations')
      .set({ ...detail, revision: revision + 1 })
      .where('id', '=', scope.organisationId)
      .where('revision', '=', revision)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw new Refusal(httpMessages.stale, 409);
    // The reporting year can decide which factors apply.
    if (settings.fiscalYearStart !== scope.organisation.fiscalYearStart)
      await raiseDataVersion(scope);
    await audit(scope, { action: 'update', subject: 'organisation', subjectId: row.id, detail });
    return toOrganisation(row);
  });
}

/**
 * Call it first in any transaction that changes records or their meaning. It also locks the
 * organisation's row, so such transactions run one after the other.
 */
export async function raiseDataVersion({ db, organisationId }: Scope): Promise<void> {
  await db
    .updateTable('organisations')
    .set({ data_version: sql`data_version + 1` })
    .where('id', '=', organisationId)
    .execute();
}

export async function loadYearStart({ db, organisationId }: Scope): Promise<string> {
  const row = await db
    .selectFrom('organisations')
    .select('fiscal_year_start')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  return row.fiscal_year_start;
}

export async function loadCurrency({ db, organisationId }: Scope): Promise<string> {
  const row = await db
    .selectFrom('organisations')
    .select('currency')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  return row.currency;
}

export function calendarOf(services: Services, { organisation }: Actor): Calendar {
  return {
    today: todayIn(organisation.timeZone, services.now()),
    fiscalYearStart: organisation.fiscalYearStart,
  };
}
