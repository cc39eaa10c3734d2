import type { ReactNode } from 'react';
import type { CorporatePageName, View } from '../../../contract/views';
import { Dashboard } from '../dashboard';
import type { ActiveRange } from '../date-range';
import { messages } from './messages';
import { templateUrl, UploadPrompt } from './UploadPrompt';
import { useFilled } from './use-filled';

interface CorporateDashboardProps {
  view: View;
  page: CorporatePageName;
  range: ActiveRange;
}

/** A corporate page, without the charts that have no records at all. */
export function CorporateDashboard({ view, page, range }: CorporateDashboardProps): ReactNode {
  const { content, hidden, isEmpty } = useFilled(view);
  if (isEmpty) return <UploadPrompt page={page} otherData />;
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
