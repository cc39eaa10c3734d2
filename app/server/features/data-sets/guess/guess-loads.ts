import { unitOf } from 'tessera-esg/registry';
import type { ColumnMapping } from '../../../../contract/data-set-mapping';

/** Only one journey's weight may multiply its distance. A month's totals may not. */
const ONE_JOURNEY = /\b(shipment|consignment|waybill|awb|origin|destination)\b/i;

/** A list of shipments with a weight and a distance gives tonne-km. */
export function withLoads(columns: ColumnMapping[]): ColumnMapping[] {
  const ofKind = (kind: string): ColumnMapping[] =>
    columns.filter(
      ({ role, field, unit }) => role === 'value' && !field && unitOf(unit ?? '').kind === kind,
    );
  const [[distance, ...distances], [weight, ...weights]] = [ofKind('distance'), ofKind('mass')];
  const others = [...distances, ...weights, ...ofKind('freight')];
  const listsJourneys = columns.some(({ heading }) =>
    ONE_JOURNEY.test(heading.replaceAll('_', ' ')),
  );
  if (!distance || !weight || others.length > 0 || !listsJourneys) return columns;
  return columns.map((column) =>
    column === distance ? { ...column, indicator: 'Freight', times: weight.heading } : column,
  );
}
