import { useMemo, type ReactNode } from 'react';
import { filledMeasures, hasFigures, onlyFilled, totalOf } from '../../../contract/scope';
import type { PageName, View } from '../../../contract/views';
import { Dashboard, useResults } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { messages } from './messages';
import { templateUrl, UploadPrompt } from './UploadPrompt';

interface CorporateDashboardProps {
  view: View;
  page: PageName;
  range: ActiveRange;
}

/** A corporate page, without the charts that have no records at all. */
export function CorporateDashboard({ view, page, range }: CorporateDashboardProps): ReactNode {
  const bound = view.viewCharts.filter(hasFigures);
  const totals = useResults(
    Object.fromEntries(bound.map((chart) => [`total ${chart.key}`, totalOf(chart)])),
  );
  // As text, so that the charts keep their identity while the same ones are filled.
  const found = JSON.stringify(
    Object.fromEntries(
      bound.map((chart) => [chart.key, filledMeasures(chart, totals.data?.[`total ${chart.key}`])]),
    ),
  );
  const { content, hidden } = useMemo(() => onlyFilled(view, JSON.parse(found)), [view, found]);

  if (hidden > 0 && hidden === bound.length) return <UploadPrompt page={page} otherData />;
  return (
    <>
      <Dashboard content={content} range={range} />
      {hidden > 0 && (
        <p className="muted hidden-widgets">
          {messages.hidden(hidden)}{' '}
          {page !== 'partners' && (
            <a href={templateUrl(page)} download>
              {messages.downloadTemplate}
            </a>
          )}
        </p>
      )}
    </>
  );
}
