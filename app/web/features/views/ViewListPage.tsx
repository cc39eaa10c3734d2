import { Button } from '@blueprintjs/core';
import { Control, Plus, Trash, Upload } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, todayIn } from 'tessera-esg/registry';
import { viewsApi, type ViewSummary } from '../../../contract/views';
import type { Column } from '../../ui/DataTable';
import { LinkButton } from '../../ui/LinkButton';
import { Confirm } from '../../ui/Modal';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { ServerList } from '../../ui/ServerList';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useRefresh } from '../../ui/use-call';
import { useCan, useUser } from '../../ui/user';
import { messages } from './messages';
import { NewViewDialog } from './NewViewDialog';

export function ViewListPage(): ReactNode {
  const { timeZone } = useUser().organisation;
  const creates = useCan('insights_reports_create');
  const uploads = useCan('manage_datasets_write');
  const [creating, setCreating] = useState(false);
  const [doomed, setDoomed] = useState<ViewSummary>();

  const columns: Column<ViewSummary>[] = [
    {
      title: messages.title,
      sort: 'viewTitle',
      cell: (view) => (
        <Link to={paths.view(view)}>
          <bdi>{view.viewTitle}</bdi>
        </Link>
      ),
    },
    { title: messages.widgets, minor: true, cell: (view) => view.charts },
    {
      title: messages.updated,
      sort: 'updatedAt',
      cell: (view) => <bdi>{formatDate(todayIn(timeZone, new Date(view.updatedAt)))}</bdi>,
    },
  ];
  const actions: Column<ViewSummary> = {
    title: messages.actions,
    hideTitle: true,
    align: 'end',
    cell: (view) => (
      <Button
        variant="minimal"
        size="small"
        icon={<Trash />}
        aria-label={messages.removeNamed(view.viewTitle)}
        onClick={() => setDoomed(view)}
      />
    ),
  };

  return (
    <Page
      title={messages.dashboards}
      trail={[{ label: messages.management }]}
      description={messages.description}
      actions={
        creates && (
          <Button
            intent="primary"
            icon={<Plus />}
            text={messages.newView}
            onClick={() => setCreating(true)}
          />
        )
      }
    >
      <ServerList
        label={messages.dashboards}
        endpoint={viewsApi.list}
        read={({ data }) => ({ items: data.views, total: data.total })}
        columns={creates ? [...columns, actions] : columns}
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
      {creating && <NewViewDialog onClose={() => setCreating(false)} />}
      {doomed && <DeleteDialog view={doomed} onClose={() => setDoomed(undefined)} />}
    </Page>
  );
}

function DeleteDialog({ view, onClose }: { view: ViewSummary; onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const remove = useMutation({
    mutationFn: () => api(viewsApi.remove, { params: { id: view.viewId } }),
    onSuccess: () => notices.success(messages.removed),
    onError: () => notices.error(messages.notRemoved),
    onSettled: () => refresh(viewsApi.list, viewsApi.get).then(onClose),
  });
  return (
    <Confirm
      title={messages.removeTitle}
      question={messages.removeQuestion(view.viewTitle)}
      action={messages.remove}
      busy={remove.isPending}
      onConfirm={() => remove.mutate()}
      onCancel={onClose}
    />
  );
}
