import { Button } from '@blueprintjs/core';
import { Control, Import, Plus, Upload } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, todayIn } from 'tessera-esg/registry';
import { viewsApi, type ViewSummary } from '../../../contract/views';
import type { Column } from '../../ui/DataTable';
import { LinkButton } from '../../ui/LinkButton';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useCan, useUser } from '../../ui/user';
import { BookmarkButton } from './BookmarkButton';
import { messages } from './messages';
import { ViewMenu } from './ViewMenu';
import { ViewTags } from './ViewTags';

const NewViewDialog = lazy(() => import('./NewViewDialog'));
const ImportDialog = lazy(() => import('./ImportDialog'));

export function ViewListPage(): ReactNode {
  const { timeZone } = useUser().organisation;
  const creates = useCan('insights_reports_create');
  const uploads = useCan('manage_datasets_write');
  const [dialog, setDialog] = useState<'new' | 'import'>();
  const close = (): void => setDialog(undefined);

  const columns: Column<ViewSummary>[] = [
    {
      title: messages.title,
      sort: 'viewTitle',
      cell: (view) => (
        <div className="row view-name">
          <Link to={paths.view(view)}>
            <bdi>{view.viewTitle}</bdi>
          </Link>
          <ViewTags view={view} />
        </div>
      ),
    },
    {
      title: messages.userGroups,
      minor: true,
      cell: (view) => view.userGroups.join(', ') || messages.everyone,
    },
    { title: messages.widgets, minor: true, cell: (view) => view.charts },
    {
      title: messages.updated,
      sort: 'updatedAt',
      minor: true,
      cell: (view) => <bdi>{formatDate(todayIn(timeZone, new Date(view.updatedAt)))}</bdi>,
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (view) => (
        <div className="row view-row-actions">
          <BookmarkButton view={view} variant="minimal" size="small" />
          <ViewMenu view={view} variant="minimal" size="small" />
        </div>
      ),
    },
  ];

  return (
    <Page
      title={messages.dashboards}
      trail={[{ label: messages.management }]}
      description={messages.description}
      actions={
        creates && (
          <>
            <Button
              icon={<Import />}
              text={messages.importing.button}
              onClick={() => setDialog('import')}
            />
            <Button
              intent="primary"
              icon={<Plus />}
              text={messages.newView}
              onClick={() => setDialog('new')}
            />
          </>
        )
      }
    >
      <ServerList
        label={messages.dashboards}
        endpoint={viewsApi.list}
        read={({ data }) => ({ items: data.views, total: data.total })}
        columns={columns}
        rowKey={(view) => view.viewId}
        empty={
          <Empty
            icon={<Control size={20} />}
            title={messages.noViews}
            description={creates && messages.noViewsHelp}
          >
            {uploads && <LinkButton to={paths.upload} icon={<Upload />} text={messages.upload} />}
          </Empty>
        }
      />
      <Suspense>
        {dialog === 'new' && <NewViewDialog onClose={close} />}
        {dialog === 'import' && <ImportDialog onClose={close} />}
      </Suspense>
    </Page>
  );
}
