import { Pin, Star, Truck } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { viewsApi, type SectionName } from '../../../contract/views';
import { LinkButton } from '../../ui/LinkButton';
import { Page } from '../../ui/Page';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { paths } from '../../ui/paths';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useCan } from '../../ui/user';
import { useLiveData } from '../dashboard';
import { useViewRange } from '../date-range';
import { messages } from './messages';
import { SummaryCardView } from './SummaryCardView';

const ICONS = { bookmarks: Star, partner: Pin, supplier: Truck };
/** The page takes dates as a dashboard does, but is no stored view. */
const NO_VIEW = 0;

/** The summary cards of the user's bookmarks, of the pinned views or of the supplier views. */
export function SummaryPage({ section }: { section: SectionName }): ReactNode {
  const words = messages.sections[section];
  const Icon = ICONS[section];
  const browses = useCan('insights_reports_read');
  const [paging, setPaging] = useState(FIRST_PAGE);
  const query = { section, values: false, ...paging };
  const call = useCall(viewsApi.summary, { query }, { placeholderData: keepPreviousData });
  useViewRange(NO_VIEW, undefined);
  useLiveData();

  const pastTheEnd = !call.isPlaceholderData && call.data?.data.length === 0 && paging.page > 1;
  if (pastTheEnd) setPaging({ ...paging, page: paging.page - 1 });
  return (
    <Page
      wide
      title={words.title}
      trail={[{ label: messages.insights }]}
      description={words.description}
      actions={
        section === 'partner' && (
          <LinkButton
            to={paths.supplierViews}
            icon={<Truck />}
            text={messages.sections.supplier.title}
          />
        )
      }
    >
      <Loaded call={call}>
        {({ data, total }) =>
          total === 0 ? (
            <div className="card">
              <Empty icon={<Icon size={20} />} title={words.empty} description={words.emptyHelp}>
                {browses && <LinkButton to={paths.views} intent="primary" text={messages.browse} />}
              </Empty>
            </div>
          ) : (
            <>
              <div className="summary-cards">
                {data.map((card) => (
                  <SummaryCardView key={card.viewId} card={card} />
                ))}
              </div>
              {total > FIRST_PAGE.pageSize && (
                <Pager {...paging} total={total} onChange={setPaging} />
              )}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
