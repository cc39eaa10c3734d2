import { Button } from '@blueprintjs/core';
import { Control } from '@blueprintjs/icons';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { ApiError } from '../../../contract/client';
import { editPermission, viewsApi, type PageName, type View } from '../../../contract/views';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { Empty, Loaded, Loading } from '../../ui/States';
import { callKey, useCall } from '../../ui/use-call';
import { useCan } from '../../ui/user';
import { Dashboard, useFields, useLiveData } from '../dashboard';
import { useViewRange } from '../date-range';
import { CorporateDashboard } from './CorporateDashboard';
import { messages } from './messages';
import { UploadPrompt } from './UploadPrompt';
import { ViewActions } from './ViewActions';

const Builder = lazy(async () => ({ default: (await import('../builder')).Builder }));

export function StoredViewPage(): ReactNode {
  const id = Number(useParams().viewId);
  return <LoadedView call={useCall(viewsApi.get, { params: { id } }, { gcTime: 0 })} />;
}

export function CorporatePage({ page }: { page: PageName }): ReactNode {
  return <LoadedView call={useCall(viewsApi.page, { params: { page } }, { gcTime: 0 })} />;
}

function LoadedView({ call }: { call: UseQueryResult<View> }): ReactNode {
  const status = call.error instanceof ApiError ? call.error.status : 0;
  if (status === 400 || status === 404) return <Navigate to="/404" replace />;
  if (status === 403) return <Navigate to="/401" replace />;
  return <Loaded call={call}>{(view) => <ViewScreen key={view.viewId} view={view} />}</Loaded>;
}

function ViewScreen({ view }: { view: View }): ReactNode {
  const { viewId, page } = view;
  const cache = useQueryClient();
  const [search, setSearch] = useSearchParams();
  const range = useViewRange(viewId, view.dateRange);
  useLiveData();
  const prompts = page !== null || view.viewCharts.length === 0;
  const noData = useFields(view.filters, { enabled: prompts }).data?.measures.length === 0;
  const edits = useCan(editPermission(view));

  const addressOf = ({ viewTitle }: View): Record<string, string> =>
    page ? {} : { view: viewTitle };
  const edit = (): void =>
    setSearch({ ...addressOf(view), edit: '' }, { replace: true, preventScrollReset: true });
  const finish = (saved = view): void => {
    const key = page
      ? callKey(viewsApi.page, { params: { page } })
      : callKey(viewsApi.get, { params: { id: viewId } });
    cache.setQueryData(key, saved);
    setSearch(addressOf(saved), { replace: true, preventScrollReset: true });
  };
  if (edits && search.has('edit')) {
    return (
      <Suspense fallback={<Loading />}>
        <Builder view={view} range={range} onFinish={finish} />
      </Suspense>
    );
  }

  function content(): ReactNode {
    if (prompts && noData) {
      return <UploadPrompt title={messages.noData} description={messages.noDataHelp} />;
    }
    if (view.viewCharts.length > 0) {
      return page ? (
        <CorporateDashboard view={view} range={range} />
      ) : (
        <Dashboard content={view} range={range} />
      );
    }
    return (
      <div className="card">
        <Empty
          icon={<Control size={20} />}
          title={messages.noWidgets}
          description={edits && messages.noWidgetsHelp}
        >
          {edits && <Button intent="primary" text={messages.addWidgets} onClick={edit} />}
        </Empty>
      </div>
    );
  }

  return (
    <Page
      wide
      title={view.viewTitle}
      trail={
        page ? [{ label: messages.insights }] : [{ label: messages.dashboards, to: paths.views }]
      }
      actions={<ViewActions view={view} onEdit={edit} />}
    >
      {content()}
    </Page>
  );
}
