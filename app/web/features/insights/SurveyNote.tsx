import { Shield } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { DateRange } from 'tessera-esg/registry';
import type { InsightFilters, InsightName } from '../../../contract/insights';
import { MERGED } from '../../../contract/surveys';
import { formatMoment } from '../../ui/moments';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { FEEDS } from './pages';

interface SurveyNoteProps {
  page: InsightName;
  filters: InsightFilters;
  dates: DateRange | null;
}

/** Which of a page's survey answers are merged, hidden or still to come. */
export function SurveyNote({ page, filters, dates }: SurveyNoteProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const survey = filters.surveys.find(({ kind }) => kind === FEEDS[page].survey);
  if (!survey) return null;
  const withheld = survey.withheld.filter((day) => !dates || (dates[0] <= day && day <= dates[1]));
  return (
    <div className="muted insight-note" role="note">
      <Shield size={12} />
      <p dir="auto">
        {withheld.length > 0 && <strong>{messages.withheld(withheld.length)} </strong>}
        {messages.smallGroups(filters.smallestGroup, MERGED)}{' '}
        {survey.openUntil && messages.openUntil(formatMoment(survey.openUntil, timeZone))}
      </p>
    </div>
  );
}
