import {
  dimensionSlots,
  groupingsOf,
  isTimeGrouping,
  memberOf,
  OVER_TIME,
  widgetQueries,
  type Query,
  type QueryResult,
  type WidgetData,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { buildResult, months, type GroupingSketch } from './build-result';

export { buildResult, months };

const SAMPLE_GROUPINGS = [
  { member: 'esg.sector', title: 'Sector', labels: ['Energy', 'Fleet', 'Travel', 'Waste'] },
  {
    member: 'esg.location',
    title: 'Location',
    labels: ['Leeds', 'Lyon', 'Porto', 'Graz', 'Turku'],
  },
];

/** Invented figures in the shape that a widget asks for, the same on every call. */
export function sampleData(widget: WidgetDefinition): WidgetData {
  const slots = dimensionSlots(widget.slots).slice(0, 2);
  const named = SAMPLE_GROUPINGS.map(({ member }) => member);
  const dimensions = slots.flatMap(({ prefers }) =>
    prefers === 'time' ? OVER_TIME : (named.shift() ?? []),
  );
  const query = { measures: ['emissions.co2e'], dimensions };
  const queries = widgetQueries(widget, query, widget.options.validateSync({}));
  const answers = Object.entries(queries).map(
    ([name, asked]) => [name, sampleResult(asked)] as const,
  );
  return { main: buildResult({ measures: [], rows: [] }), ...Object.fromEntries(answers) };
}

function sampleResult(query: Query): QueryResult {
  const groupings = groupingsOf(query).map((grouping): GroupingSketch & { labels: string[] } => {
    const year = months('2025-01-01', 12);
    const sample = SAMPLE_GROUPINGS.find(({ member }) => member === memberOf(grouping));
    return sample && !isTimeGrouping(grouping)
      ? sample
      : { ...year, labels: year.categories.map(({ label }) => label) };
  });
  let cells = [{ labels: new Array<string>(), value: 2_480_000, phase: 0 }];
  for (const { labels, granularity } of groupings) {
    cells = cells.flatMap((cell) =>
      labels.map((label, at) => {
        const wave = 1 + 0.18 * Math.cos(at * 0.55 + cell.phase * 0.7);
        const share = granularity ? (1.1 - at * 0.02) / 12 : 0.44 * 0.62 ** at;
        return {
          labels: [...cell.labels, label],
          value: cell.value * share * wave,
          phase: cell.phase + at,
        };
      }),
    );
  }
  return buildResult({
    groupings: groupings.map(({ labels, ...grouping }) => grouping),
    measures: [{ title: 'Sample emissions', unit: 'kgCO2e', goodDirection: 'down' }],
    rows: cells.map(({ labels, value }) => [...labels, Math.round(value)]),
    dateRange: ['2025-01-01', '2025-12-31'],
    ...(query.compare && {
      previous: { dateRange: ['2024-01-01', '2024-12-31'], totals: [2_690_000] },
    }),
  });
}
