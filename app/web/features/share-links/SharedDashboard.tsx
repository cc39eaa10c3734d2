import { Button, Menu } from '@blueprintjs/core';
import { Control, Download } from '@blueprintjs/icons';
import { useMemo, type ReactNode } from 'react';
import { DEFAULT_RANGE, resolveRange } from 'tessera-esg/registry';
import type { SharedView } from '../../../contract/share-links';
import { Dropdown } from '../../ui/Dropdown';
import { Logo } from '../../ui/Logo';
import { useDocumentTitle } from '../../ui/Page';
import { RichText } from '../../ui/RichText';
import { Empty } from '../../ui/States';
import { Dashboard, FullScreenButton, PdfMenuItem } from '../dashboard';
import { DateRangeSelector, useViewRange, type ActiveRange } from '../date-range';
import { messages } from './messages';

/** The reader's dates where they may choose, and else the link's whatever the address says. */
function useLinkRange({
  dateRange: choice = DEFAULT_RANGE,
  grouping,
  explorable,
  calendar,
}: SharedView): ActiveRange {
  const chosen = useViewRange(0, choice);
  const fixed = useMemo(
    () => ({ ...chosen, choice, dates: resolveRange(choice, calendar) ?? null, grouping }),
    [chosen, choice, calendar, grouping],
  );
  return explorable ? chosen : fixed;
}

export function SharedDashboard({
  view,
  embedded,
}: {
  view: SharedView;
  embedded?: boolean;
}): ReactNode {
  const { viewTitle, viewDescription, organisation, explorable } = view;
  const range = useLinkRange(view);
  useDocumentTitle(viewTitle);
  return (
    <div className="shared" data-embedded={embedded}>
      {!embedded && (
        <header className="header">
          <Logo />
          <bdi className="one-line shared-owner">{organisation.name}</bdi>
        </header>
      )}
      <main>
        {organisation.isSample && (
          <p className="sample-banner" role="note">
            {messages.sample}
          </p>
        )}
        <div className="page" data-wide>
          <div className="page-head">
            <div className="page-title">
              <h1>
                <bdi>{viewTitle}</bdi>
              </h1>
            </div>
            <div className="row">
              {explorable && <DateRangeSelector />}
              {!embedded && <FullScreenButton />}
              <Dropdown
                content={
                  <Menu>
                    <PdfMenuItem title={viewTitle} />
                  </Menu>
                }
              >
                <Button
                  icon={<Download />}
                  aria-label={messages.download}
                  title={messages.download}
                />
              </Dropdown>
            </div>
          </div>
          {viewDescription && (
            <div className="view-description muted">
              <RichText html={viewDescription} />
            </div>
          )}
          {view.viewCharts.length > 0 ? (
            <Dashboard content={view} range={range} fixed={!explorable} />
          ) : (
            <Empty icon={<Control size={20} />} title={messages.empty} />
          )}
        </div>
      </main>
    </div>
  );
}
