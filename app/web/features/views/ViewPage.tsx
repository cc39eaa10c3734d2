import { Button } from '@blueprintjs/core';
import { Control } from '@blueprintjs/icons';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { lazy, Suspense, useCallback, useEffect, type ReactNode } from 'react';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { isInsight } from '../../../contract/insights';
import {
  dashboardLink,
  editPermission,
  viewsApi,
  type PageName,
  type View,
} from '../../../contract/views';
import { Page, type Crumb } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { RichText } from '../../ui/RichText';
import { Empty, Loaded, Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useCan } from '../../ui/user';
import { Dashboard, useFields, useLiveData } from '../dashboard';
import { useViewRange } from '../date-range';
import { DraftNotice } from '../drafts';
import { PreviewButton, PreviewedDashboard, usePreviewed } from '../supplier-views';
import { CorporateDashboard } from './CorporateDashboard';
import { InsightDashboard } from './InsightDashboard';
import { messages } from './messages';
import { VIEW_CALL, viewKey } from './open-ahead';
import { UploadPrompt } from './UploadPrompt';
import { statusOf } from './use-view-change';
import { ViewActions } from './ViewActions';

const Builder = lazy(async () => ({ default: (await import('../builder')).Builder }));

export function StoredViewPage(): ReactNode {
  const id = Number(useParams().viewId);
  return <LoadedView call={useCall(viewsApi.get, { params: { id } }, VIEW_CALL)} />;
}

export function CorporatePage({ page }: { page: PageName }): ReactNode {
  return <LoadedView call={useCall(viewsApi.page, { params: { page } }, VIEW_CALL)} />;
}

function LoadedView({ call }: { call: UseQueryResult<View> }): ReactNode {
  // A view that is on the screen already stays, so deleting it can lead somewhere better.
  const status = call.data ? 0 : statusOf(call.error);
  if (status === 400 || status === 404) return <Navigate to="/404" replace />;
  if (status === 403) return <Navigate to="/401" replace />;
  return <Loaded call={call}>{(view) => <ViewScreen key={view.viewId} view={view} />}</Loaded>;
}

function crumbOf(view: View, browses: boolean): Crumb {
  const { page, isSupplier } = view;
  const { partner, supplier } = messages.sections;
  if (page === 'partners') return { label: messages.partners, to: dashboardLink(view) };
  if (page) return { label: messages.insights };
  if (isSupplier) return { label: supplier.title, to: paths.supplierViews };
  return browses
    ? { label: messages.dashboards, to: paths.views }
    : { label: partner.title, to: paths.partner };
}

function ViewScreen({ view }: { view: View }): ReactNode {
  const { viewId, viewTitle, viewDescription, page } = view;
  const cache = useQueryClient();
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const range = useViewRange(viewId, view.dateRange);
  useLiveData();
  const prompts = !isInsight(page) && (page !== null || view.viewCharts.length === 0);
  const noData = useFields(view.filters, { enabled: prompts }).data?.measures.length === 0;
  const browses = useCan('insights_reports_read');
  const edits = useCan(editPermission(view));

  const [previewed] = usePreviewed();

  const goTo = useCallback(
    (title: string, editing: boolean): void => {
      // The dates and filters in the address stay as they are.
      const next = new URLSearchParams(location.search);
      if (!page) next.set('view', title);
      if (editing) next.set('edit', '');
      else next.delete('edit');
      void navigate({ search: `?${next}` }, { replace: true, preventScrollReset: true });
    },
    [page, navigate],
  );
  const editing = search.has('edit');
  const renamed = !page && !editing && ![null, viewTitle].includes(search.get('view'));
  useEffect(() => {
    if (renamed) goTo(viewTitle, false);
  }, [renamed, viewTitle, goTo]);

  const edit = (): void => goTo(viewTitle, true);
  const finish = (saved = view): void => {
    cache.setQueryData(viewKey(view), saved);
    goTo(saved.viewTitle, false);
    document.getElementById('content')?.focus({ preventScroll: true });
  };
  if (edits && editing) {
    return (
      <Suspense fallback={<Loading />}>
        <Builder view={view} range={range} onFinish={finish} />
      </Suspense>
    );
  }

  function content(): ReactNode {
    if (view.isSupplier && previewed)
      return <PreviewedDashboard id={viewId} supplierId={previewed} range={range} />;
    if (prompts && noData) {
      return <UploadPrompt page={page} />;
    }
    if (view.viewCharts.length > 0) {
      if (isInsight(page)) return <InsightDashboard view={view} page={page} range={range} />;
      return page ? (
        <CorporateDashboard view={view} page={page} range={range} />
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
      title={viewTitle}
      trail={[crumbOf(view, browses)]}
      actions={
        <>
          {view.isSupplier && <PreviewButton />}
          <ViewActions view={view} onEdit={edit} />
        </>
      }
    >
      {viewDescription && (
        <div className="view-description muted">
          <RichText html={viewDescription} />
        </div>
      )}
      {edits && <DraftNotice viewId={viewId} onResume={edit} />}
      {content()}
    </Page>
  );
}
