import Big from 'big.js';
import { urlOf } from '../../../contract/client';
import { LARGEST_PAGE } from '../../../contract/lists';
import {
  marketplaceApi,
  paybackOf,
  type Initiative,
  type InitiativeQuery,
  type Totals,
} from '../../../contract/marketplace';
import type { Scope } from '../../platform/database';
import { pageOf, type ListColumns } from '../../platform/database/paging';
import type { StoredInitiative } from './store';

const COLUMNS: ListColumns = {
  search: ['name', 'provider', 'category', 'description'],
  sorts: {
    yearlyCut: 'yearly_cut',
    yearlySaving: 'yearly_saving',
    payback: 'payback_years',
    cost: 'cost',
    name: 'name',
  },
  fallback: ['id', 'desc'],
};

export function describeInitiative(row: StoredInitiative): Initiative {
  const { id, name, provider, category, description, cost, currency, status, notes } = row;
  const image = { params: { id }, query: { version: row.image_id ?? undefined } };
  return {
    id,
    name,
    provider,
    category,
    description,
    imageId: row.image_id,
    imageUrl: row.image_id ? urlOf(marketplaceApi.image, image) : null,
    currency,
    cost,
    yearlySaving: row.yearly_saving,
    yearlyCut: row.yearly_cut,
    paybackYears: row.payback_years,
    isSample: row.is_sample === 1,
    enrolment:
      status && row.enrolled_at
        ? { status, notes, enrolledOn: row.enrolled_at, revision: row.enrolment_revision }
        : null,
    revision: row.revision,
  };
}

function sumOf(
  rows: StoredInitiative[],
  column: 'cost' | 'yearly_saving' | 'yearly_cut',
): number | null {
  const known = rows.flatMap((row) => row[column] ?? []);
  return known.length > 0 ? known.reduce((sum, value) => sum.plus(value), Big(0)).toNumber() : null;
}

function totalsOf(enrolled: StoredInitiative[]): Totals {
  const money = [...new Set(enrolled.map(({ currency }) => currency))].map((currency) => {
    const rows = enrolled.filter((row) => row.currency === currency);
    const sums = { cost: sumOf(rows, 'cost'), yearlySaving: sumOf(rows, 'yearly_saving') };
    // One initiative's cost over another's saving is no payback.
    const isWhole = rows.every(
      ({ cost, yearly_saving }) => cost !== null && yearly_saving !== null,
    );
    return { currency, ...sums, paybackYears: isWhole ? paybackOf(sums) : null };
  });
  return {
    enrolled: enrolled.length,
    completed: enrolled.filter(({ status }) => status === 'completed').length,
    incomplete: enrolled.filter((row) =>
      [row.cost, row.yearly_saving, row.yearly_cut].includes(null),
    ).length,
    yearlyCut: sumOf(enrolled, 'yearly_cut'),
    money,
  };
}

export async function listInitiatives(
  { db, organisationId }: Scope,
  { filterQuery, category, enrolled, ...list }: InitiativeQuery,
): Promise<{ data: Initiative[]; total: number; totals: Totals }> {
  const all = db
    .selectFrom('initiatives')
    .selectAll()
    .where('organisation_id', '=', organisationId);
  let found = category ? all.where('category', '=', category) : all;
  if (enrolled !== undefined) found = found.where('status', enrolled ? 'is not' : 'is', null);
  const { rows, total } = await pageOf(
    found,
    { pageSize: LARGEST_PAGE, search: filterQuery, ...list },
    COLUMNS,
  );
  const totals = totalsOf(await all.where('status', 'is not', null).orderBy('id').execute());
  return { data: rows.map(describeInitiative), total, totals };
}
