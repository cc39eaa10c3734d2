import { ArrowRight, Control } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { supplierViewsApi as api } from '../../../contract/supplier-views';
import { Page } from '../../ui/Page';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { paths } from '../../ui/paths';
import { RichText } from '../../ui/RichText';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { messages } from './messages';

export function SupplierViewsPage(): ReactNode {
  const { organisation } = useUser();
  const [paging, setPaging] = useState(FIRST_PAGE);
  const call = useCall(api.list, { query: paging }, { placeholderData: keepPreviousData });
  return (
    <Page title={messages.title} trail={[]} description={messages.description(organisation.name)}>
      <Loaded call={call}>
        {({ items, total }) =>
          total === 0 ? (
            <div className="card">
              <Empty
                icon={<Control size={20} />}
                title={messages.none}
                description={messages.noneHelp}
              />
            </div>
          ) : (
            <>
              <ul className="supplier-views">
                {items.map(({ viewId, viewTitle, viewDescription }) => (
                  <li key={viewId} className="card">
                    <h2>
                      <Link to={`${paths.portalViews}/${viewId}`}>
                        <bdi>{viewTitle}</bdi>
                        <ArrowRight className="mirrored" />
                      </Link>
                    </h2>
                    {viewDescription && (
                      <div className="muted">
                        <RichText html={viewDescription} />
                      </div>
                    )}
                  </li>
                ))}
              </ul>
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
