import type { Query, ScopedMeasure } from 'tessera-esg/registry';
import { keyedRows, reshaped, type Desk } from './asking';

const USES_ENERGY = /^(energy\.|travel\.road$)/;
const DRIVEN_BY_OTHERS = /\b(taxis?|bus|buses|coach|coaches)\b/i;

/** The indicators that a measure of energy should count, which have emissions but give no kWh. */
export async function unconvertedIn(
  desk: Desk,
  query: Query,
  side: ScopedMeasure,
): Promise<string[]> {
  if (side.member !== 'emissions.energy') return [];
  const measures = [side, { ...side, member: 'emissions.co2e' }];
  const rows = keyedRows(await desk.ask(reshaped(query, measures, ['esg.kpi'])));
  return rows.flatMap(({ keys: [name], values: [kwh = null, tonnes] }) => {
    if (!name || kwh !== null || !tonnes || DRIVEN_BY_OTHERS.test(name)) return [];
    return USES_ENERGY.test(desk.indicators.get(name)?.code ?? '') ? name : [];
  });
}
