import { Button, Menu } from '@blueprintjs/core';
import { Control, Download } from '@blueprintjs/icons';
import { useCallback, useEffect, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ApiError } from '../../../contract/client';
import { queryApi } from '../../../contract/query';
import type { SharedView } from '../../../contract/share-links';
import { supplierViewsApi as api } from '../../../contract/supplier-views';
import { Dropdown } from '../../ui/Dropdown';
import { LinkButton } from '../../ui/LinkButton';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { RichText } from '../../ui/RichText';
import { useServices } from '../../ui/services';
import { Empty, Loaded } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { Dashboard, PdfMenuItem, PresentingProvider } from '../dashboard';
import { DateRangeProvider, DateRangeSelector, useViewRange } from '../date-range';
import { messages } from './messages';
import { OwnAnswers, type Send } from './OwnAnswers';

const CHECK_EVERY_MS = 15_000;
const TRAIL = [{ label: messages.title, to: paths.portalViews }];

/** A supplier view in the portal, with the supplier's own figures. */
export function SupplierViewPage(): ReactNode {
  const id = Number(useParams().viewId);
  const { api: call } = useServices();
  const send = useCallback<Send>(
    (body, signal) => call(api.run, { params: { id }, body }, { signal }),
    [call, id],
  );
  return (
    <OwnAnswers key={id} send={send}>
      <Visit id={id} />
    </OwnAnswers>
  );
}

function Visit({ id }: { id: number }): ReactNode {
  const params = { id };
  const refresh = useRefresh();
  const call = useCall(api.open, { params });
  const check = useCall(
    api.check,
    { params },
    { refetchInterval: CHECK_EVERY_MS, refetchOnWindowFocus: true, enabled: call.isSuccess },
  );
  const isBehind =
    check.dataUpdatedAt > call.dataUpdatedAt && check.data?.stamp !== call.data?.stamp;
  useEffect(() => {
    if (isBehind) void refresh(api.open, queryApi.run);
  }, [isBehind, refresh]);

  if (
    [call, check].some(
      ({ error }) => error instanceof ApiError && [400, 403, 404].includes(error.status),
    )
  ) {
    return (
      <Page title={messages.title} trail={[]}>
        <div className="card">
          <Empty icon={<Control size={20} />} title={messages.gone}>
            <LinkButton to={paths.portalViews} intent="primary" text={messages.back} />
          </Empty>
        </div>
      </Page>
    );
  }
  return (
    <Loaded call={call}>
      {(view) => (
        <DateRangeProvider {...view.calendar}>
          <PresentingProvider organisation={view.organisation}>
            <Screen id={id} view={view} />
          </PresentingProvider>
        </DateRangeProvider>
      )}
    </Loaded>
  );
}

function Screen({ id, view }: { id: number; view: SharedView }): ReactNode {
  const { viewTitle, viewDescription } = view;
  const range = useViewRange(id, view.dateRange);
  const actions = (
    <>
      <DateRangeSelector />
      <Dropdown
        content={
          <Menu>
            <PdfMenuItem title={viewTitle} />
          </Menu>
        }
      >
        <Button icon={<Download />} aria-label={messages.download} title={messages.download} />
      </Dropdown>
    </>
  );
  return (
    <Page wide title={viewTitle} trail={TRAIL} description={messages.ownFigures} actions={actions}>
      {viewDescription && (
        <div className="muted">
          <RichText html={viewDescription} />
        </div>
      )}
      {view.viewCharts.length > 0 ? (
        <Dashboard content={view} range={range} />
      ) : (
        <div className="card">
          <Empty icon={<Control size={20} />} title={messages.empty} />
        </div>
      )}
    </Page>
  );
}
