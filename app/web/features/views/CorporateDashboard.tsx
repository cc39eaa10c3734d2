import { useMemo, type ReactNode } from 'react';
import {
  DATE,
  groupingsOf,
  hasValues,
  isTimeGrouping,
  memberOf,
  withFilters,
  withGroupings,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import type { PageName, View, ViewChart } from '../../../contract/views';
import { Dashboard, useResults } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { messages } from './messages';
import { hasFigures, without } from './tidy';
import { templateUrl, UploadPrompt } from './UploadPrompt';

/** Asked for the range, since an empty answer also says whether other dates have records. */
function totalOf({ query }: ViewChart, { choice }: ActiveRange): Query {
  const [first] = groupingsOf(query);
  // A chart by location has nothing to say until some record names a location.
  const labels = first && !isTimeGrouping(first) ? [memberOf(first)] : [];
  return {
    ...withFilters(
      withGroupings(query, []),
      labels.map((member) => ({ member, operator: 'set' })),
    ),
    timeDimensions: [{ dimension: DATE, dateRange: choice }],
  };
}

/** The positions of a chart's measures that have records. None, if the whole chart has none. */
function filledMeasures({ query }: ViewChart, total: QueryResult | undefined): number[] {
  const all = query.measures?.map((_, at) => at) ?? [];
  if (!total) return all;
  if (!hasValues(total)) return total.available ? all : [];
  const [row] = total.rows;
  return all.filter((at) => row?.values[at] !== null || row.reasons?.[at]);
}

interface CorporateDashboardProps {
  view: View;
  page: PageName;
  range: ActiveRange;
}

/** A shipped page covers more topics than most organisations report, so it hides what has no records at all. */
export function CorporateDashboard({ view, page, range }: CorporateDashboardProps): ReactNode {
  const bound = view.viewCharts.filter(hasFigures);
  const totals = useResults(
    Object.fromEntries(bound.map((chart) => [`total ${chart.key}`, totalOf(chart, range)])),
  );
  // As text, so that the charts keep their identity while the same ones are filled.
  const found = JSON.stringify(
    Object.fromEntries(
      bound.map((chart) => [chart.key, filledMeasures(chart, totals.data?.[`total ${chart.key}`])]),
    ),
  );
  const [content, hidden] = useMemo(() => {
    const filled: Record<string, number[]> = JSON.parse(found);
    const empty = Object.keys(filled).filter((key) => filled[key]?.length === 0);
    const trimmed = (chart: ViewChart): ViewChart => {
      const measures = chart.query.measures?.filter((_, at) => filled[chart.key]?.includes(at));
      const whole = !measures?.length || measures.length === chart.query.measures?.length;
      return whole ? chart : { ...chart, query: { ...chart.query, measures } };
    };
    // Columns that somebody chose stay, even while they are empty.
    const viewCharts = view.isDefault ? view.viewCharts.map(trimmed) : view.viewCharts;
    return [without({ ...view, viewCharts }, empty), empty.length];
  }, [view, found]);

  if (hidden > 0 && hidden === bound.length) return <UploadPrompt page={page} otherData />;
  return (
    <>
      <Dashboard content={content} range={range} />
      {hidden > 0 && (
        <p className="muted">
          {messages.hidden(hidden)}{' '}
          <a href={templateUrl(page)} download>
            {messages.downloadTemplate}
          </a>
        </p>
      )}
    </>
  );
}
