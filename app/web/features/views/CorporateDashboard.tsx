import { useMemo, type ReactNode } from 'react';
import {
  arrangementAt,
  DATE,
  hasValues,
  reflow,
  withGroupings,
  type Query,
} from 'tessera-esg/registry';
import type { View, ViewChart } from '../../../contract/views';
import { Dashboard, useResults } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { messages } from './messages';
import { UploadPrompt } from './UploadPrompt';

/** A shipped page covers more topics than most organisations report, so it hides what has no records at all. */
export function CorporateDashboard({ view, range }: { view: View; range: ActiveRange }): ReactNode {
  const bound = view.viewCharts.filter(({ query }) => query.measures?.length);
  // Asked for the range, since an empty answer also says whether other dates have records.
  const totalOf = ({ query }: ViewChart): Query => ({
    ...withGroupings(query, []),
    timeDimensions: [{ dimension: DATE, dateRange: range.choice }],
  });
  const totals = useResults(
    Object.fromEntries(bound.map((chart) => [`total ${chart.key}`, totalOf(chart)])),
  );
  const emptyKeys = bound
    .filter(({ key }) => {
      const total = totals.data?.[`total ${key}`];
      return total && !hasValues(total) && !total.available;
    })
    .map(({ key }) => key)
    .join(' ');
  const content = useMemo(
    () => (emptyKeys ? without(view, emptyKeys.split(' ')) : view),
    [view, emptyKeys],
  );

  const hidden = emptyKeys ? bound.length - content.viewCharts.length : 0;
  if (hidden > 0 && hidden === bound.length) {
    return <UploadPrompt title={messages.noMatch} description={messages.noMatchHelp} />;
  }
  return (
    <>
      <Dashboard content={content} range={range} />
      {hidden > 0 && <p className="muted">{messages.hidden(hidden)}</p>}
    </>
  );
}

/** Headings go too, since their sections may be gone. The rest widen to fill their rows. */
function without(view: View, keys: string[]): View {
  const kept = view.viewCharts.filter(
    ({ key, query }) => query.measures?.length && !keys.includes(key),
  );
  const all = Object.fromEntries(view.viewCharts.map((chart) => [chart.key, chart]));
  const boxes = Object.entries(arrangementAt(all, 'lg', view.columns));
  const left = boxes.filter(([key]) => kept.some((chart) => chart.key === key));
  const lg = new Map(reflow(left, view.columns.lg));
  const viewCharts = kept.map((chart) => ({
    ...chart,
    layouts: { ...chart.layouts, lg: lg.get(chart.key) },
  }));
  return { ...view, viewCharts };
}
