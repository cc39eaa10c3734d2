import type { ReactNode } from 'react';
import { insightsApi, type InsightName } from '../../../contract/insights';
import type { View } from '../../../contract/views';
import { useCall } from '../../ui/use-call';
import { Dashboard } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { AssumptionsCard, FeedLinks, InsightPrompt, SurveyNote } from '../insights';
import { messages } from './messages';
import { useFilled } from './use-filled';

interface InsightDashboardProps {
  view: View;
  page: InsightName;
  range: ActiveRange;
}

/** An insight page's stored view, with what a reader needs to know to trust its figures. */
export function InsightDashboard({ view, page, range }: InsightDashboardProps): ReactNode {
  const { content, hidden, isEmpty } = useFilled(view);
  const filters = useCall(insightsApi.filters, {}).data?.data;
  const listed = filters && {
    'esg.department': filters.departments,
    'esg.location': filters.locations,
  };
  return (
    <>
      {page === 'financial-outcomes' && <AssumptionsCard />}
      {isEmpty ? <InsightPrompt page={page} /> : <Dashboard {...{ content, range, listed }} />}
      {filters && <SurveyNote page={page} filters={filters} dates={range.dates} />}
      {hidden > 0 && !isEmpty && (
        <p className="muted hidden-widgets">
          {messages.hidden(hidden)} <FeedLinks page={page} />
        </p>
      )}
    </>
  );
}
