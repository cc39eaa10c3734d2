import {
  ALL_TIME,
  DATE,
  formatRange,
  hasValues,
  memberOf,
  presented,
  withDates,
  withGroupings,
  withoutFigureFilters,
  type Options,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import type { Figure } from '../../../contract/subscriptions';
import type { ViewChart } from '../../../contract/views';
import { asAmounts, ask, askedBy, isSplit, leadingGrouping, onlyBy, type Sight } from './charts';
import { messages } from './messages';

/** A figure that an alert can watch. */
export interface Watchable extends Figure {
  /** With the chart's title. */
  name: string;
  meaning: unknown;
  /** The first date that was read. */
  from: string;
  /** Its records hold units that cannot be added or compared. */
  mixed: boolean;
}

/** Where the dates hold nothing, the figures are missing, and other dates tell their names and units. */
async function read(sight: Sight, query: Query, options: Options): Promise<QueryResult> {
  const shown = async (asked: Query): Promise<QueryResult> =>
    presented({ main: await ask(sight, asked) }, options).main;
  const result = await shown(query);
  const missing = result.measures.map(({ total, totalReason }) => total === null && !totalReason);
  if (!missing.includes(true) || !result.dateRange) return result;
  const measures = query.measures?.filter((each) => typeof each === 'string' || !each.earlier);
  const ever = await shown(withDates({ ...query, measures, compare: undefined }, undefined));
  const unitEver = (at: number): string | null =>
    ever.measures[measures?.findIndex((each) => each === query.measures?.[at]) ?? at]?.unit ?? null;
  const names = ever.rows.map(({ at }) => ({ at, values: [] }));
  return {
    ...result,
    measures: result.measures.map((column, at) =>
      missing[at] ? { ...column, unit: unitEver(at) } : column,
    ),
    ...(!hasValues(result) && { groupings: ever.groupings, rows: names }),
  };
}

/** Months stand in for dates that follow the range, which would change length under a threshold. */
function firstGrouping(query: Query): string | undefined {
  const grouping = leadingGrouping(query);
  const member = grouping && memberOf(grouping);
  return member?.endsWith('.date.auto') ? `${DATE}.month` : member;
}

type Part = Pick<Watchable, 'part' | 'value' | 'label' | 'unit' | 'readings' | 'mixed'>;

function partsOf({ groupings: [grouping], measures, rows }: QueryResult, measure: number): Part[] {
  const column = measures[measure];
  if (!grouping || !column) return [];
  const ones = rows.flatMap((row): Part[] => {
    const category = grouping.categories[row.at[0] ?? 0];
    if (!category) return [];
    const { value, label } = category;
    const readings = [{ key: value ?? '', label, value: row.values[measure] ?? null }];
    const unit = row.units?.[measure] ?? column.unit;
    const mixed = row.reasons?.[measure] === 'mixedUnits';
    return [{ part: 'one', value, label, unit, readings, mixed }];
  });
  const any: Part = {
    part: 'any',
    value: null,
    label: messages.any(grouping.granularity ?? grouping.title),
    unit: column.unit,
    readings: ones.flatMap(({ readings }) => readings),
    mixed: Boolean(column.mixedUnits),
  };
  return grouping.granularity ? [any] : [any, ...ones];
}

/** Each measure's total, and its values by the first grouping, as the widget shows them. */
export async function figuresOf(sight: Sight, chart: ViewChart): Promise<Watchable[]> {
  const asked = askedBy(sight, chart);
  if (!asked) return [];
  const { main } = asked.queries;
  const amounts = asAmounts(asked.options);
  const { limit, offset, ...whole } = withGroupings(withoutFigureFilters(main), []);
  const totals = await read(sight, whole, amounts);
  const grouping = firstGrouping(main);
  const grouped =
    grouping &&
    (await read(sight, onlyBy(main, grouping), isSplit(main) ? amounts : asked.options));
  const several = totals.measures.filter(({ benchmark }) => !benchmark).length > 1;

  return totals.measures.flatMap((column, measure) => {
    const given = main.measures?.[measure];
    if (column.benchmark || !given) return [];
    const { title, ...measured } = typeof given === 'string' ? { member: given, title: '' } : given;
    const total: Part = {
      part: 'total',
      value: null,
      label: messages.total,
      unit: column.unit,
      readings: [{ key: '', label: column.title, value: column.total }],
      mixed: Boolean(column.mixedUnits),
    };
    return [total, ...(grouped ? partsOf(grouped, measure) : [])].map((part): Watchable => {
      const isTotal = part === total;
      const words = [...(several ? [column.title] : []), ...(isTotal ? [] : [part.label])];
      const { filters = [], segments = [] } = chart.query;
      return {
        ...part,
        measure,
        label: several ? messages.within(column.title, part.label) : part.label,
        name: words.length > 0 ? messages.within(chart.title, words.join(', ')) : chart.title,
        meaning: [measured, filters, segments, isTotal ? null : grouping],
        from: totals.dateRange?.[0] ?? '',
        dates: totals.dateRange ? formatRange(totals.dateRange) : ALL_TIME,
      };
    });
  });
}
