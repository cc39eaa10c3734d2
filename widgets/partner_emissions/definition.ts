import {
  ALL_TIME,
  colors,
  DATE,
  defineWidget,
  dimension,
  frame,
  hasValues,
  isTimeGrouping,
  labels,
  measure,
  memberOf,
  OVER_TIME,
  units,
  withFilters,
  withoutFigureFilters,
  type Filter,
  type Query,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import { boolean, object, type InferType } from 'yup';
import { listLength } from '../kit/options';

const options = object({
  ...frame,
  ...units,
  ...colors,
  tableRowCount: listLength.default(8).label('Suppliers to show'),
  trendEnabled: boolean().default(true).label('Show the trend').meta({ featured: true }),
  showMissing: boolean().default(true).label('List who has not reported').meta({ featured: true }),
  showTableHeader: boolean().default(true).label('Show the header'),
  fontSize: labels.fontSize,
});

export type PartnerOptions = InferType<typeof options>;

const REPORTED: Filter = { member: 'emissions.method', operator: 'equals', values: ['supplier'] };
const FROM_SPEND: Filter[] = [
  { ...REPORTED, operator: 'notEquals' },
  {
    or: [
      { ...REPORTED, values: ['spend'] },
      { member: 'emissions.kpiCode', operator: 'equals', values: ['spend'] },
    ],
  },
];

/** The parts of each supplier's emissions that it reported, and that are estimated from spend. */
function basisOf(main: Query): Query | undefined {
  const [first] = main.measures ?? [];
  const own = typeof first === 'string' ? { member: first } : first;
  if (!own || !('member' in own) || !own.member.startsWith('emissions.co2e')) return undefined;
  const part = (filters: Filter[]): ScopedMeasure => ({
    ...own,
    filters: [...(own.filters ?? []), ...filters],
  });
  return { ...withoutFigureFilters(main), measures: [part([REPORTED]), part(FROM_SPEND)] };
}

export default defineWidget({
  type: 'partner_emissions',
  version: 1,
  title: 'Supplier emissions',
  description: 'Suppliers ranked, and who has not reported',
  group: 'ESG',
  size: { w: 12, h: 17, minW: 6, minH: 8 },
  slots: {
    value: measure({ label: 'Emissions' }),
    supplier: dimension({ label: 'Suppliers', prefers: 'category' }),
  },
  options,
  whenEmpty: 'Upload emissions with a Supplier column to rank your suppliers.',
  starter: () => ({ measures: ['emissions.co2e'], dimensions: ['esg.supplier'] }),
  queries({ dimensions = [], order, limit, offset, ...query }, chosen) {
    const [member] = dimensions.map(memberOf);
    if (!member || isTimeGrouping(member)) return {};
    // Shares are of what suppliers emit, and every supplier is needed to tell who is missing.
    const main = withFilters({ ...query, dimensions: [member] }, [{ member, operator: 'set' }]);
    const ranked = { member, top: chosen.tableRowCount, other: false };
    const byThen = (query.timeDimensions ?? []).flatMap(({ dateRange }): Filter[] =>
      dateRange && dateRange !== ALL_TIME
        ? [{ member: DATE, operator: 'beforeOrOnDate', values: [dateRange].flat().slice(-1) }]
        : [],
    );
    const known = withFilters({ ...main, measures: ['esg.count'], timeDimensions: [] }, byThen);
    const ofSuppliers = member.endsWith('.supplier');
    const basis = ofSuppliers && basisOf(main);
    const requested = {
      ...withoutFigureFilters(main),
      measures: ['suppliers.unreported'],
      segments: undefined,
    };
    return {
      main,
      ...(basis && { basis }),
      ...(chosen.showMissing && ofSuppliers && { requested }),
      ...(chosen.trendEnabled && { trend: { ...main, dimensions: [ranked, OVER_TIME] } }),
      ...(chosen.showMissing && { known }),
    };
  },
  hasContent: ({ main, known, requested }) =>
    [main, known, requested].some((one) => one && hasValues(one)),
  order: 'own',
  suits: () => 0,
  view: () => import('./View'),
});
