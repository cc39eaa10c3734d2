import { formatValue, type Filter, type Query } from 'tessera-esg/registry';
import { isEmissions, reshaped, sidesOf, type Desk } from './asking';
import { words } from './messages';

const SCOPE = 'emissions.scope';
const isOfScope = (filter: Filter): boolean => 'member' in filter && filter.member === SCOPE;

/** A figure of some scopes may lack emissions that were uploaded without one. */
export async function unscopedGaps(desk: Desk, query: Query): Promise<string[]> {
  const side = sidesOf(query).find((one) => isEmissions(one) && one.filters?.some(isOfScope));
  if (!side) return [];
  const others = side.filters?.filter((one) => !isOfScope(one)) ?? [];
  const { measures } = await desk.ask(
    reshaped(query, [{ ...side, filters: [...others, { member: SCOPE, operator: 'notSet' }] }]),
  );
  const [column] = measures;
  return column?.total ? [words.unscoped(formatValue(column.total, column.unit))] : [];
}
