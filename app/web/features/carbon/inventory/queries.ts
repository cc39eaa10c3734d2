import { withDates, type DateRange, type Filter, type Query } from 'tessera-esg/registry';
import { WITH_FLOOR_AREA } from '../../../../contract/calculations';
import { EMISSIONS, type Basis } from '../../../../contract/inventory';

/** Null selects the records that have none. */
export function having(name: string, value: number | string | null): Filter {
  const member = `emissions.${name}`;
  if (value === null) return { member, operator: 'notSet' };
  return { member, operator: 'equals', values: [String(value)] };
}

/** The query whose source rows add up to a figure. */
export const emissionsQuery = (basis: Basis, dates: DateRange, filters: Filter[]): Query =>
  withDates({ measures: [EMISSIONS[basis]], filters }, dates);

export const measuredSitesQuery = (dates: DateRange): Query =>
  withDates({ measures: [{ member: EMISSIONS.location, filters: [WITH_FLOOR_AREA] }] }, dates);
