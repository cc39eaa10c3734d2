import { AnchorButton, Button, Callout, ProgressBar } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { reportDocumentsApi, type DocumentStatus } from '../../../../contract/report-documents';
import type { ReportDetail } from '../../../../contract/reports';
import { formatMoment } from '../../../ui/moments';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { sizeText } from '../size-text';
import { stateOf } from '../StatusTag';
import { useReportChange } from '../use-report-change';
import { words as all } from './words';

const words = all.documents;
const POLL_MS = 500;

const isWorking = (status?: DocumentStatus): boolean =>
  status?.state === 'waiting' || status?.state === 'running';

function DocumentLinks({ files }: Pick<DocumentStatus, 'files'>): ReactNode {
  return (
    <div className="row">
      {files.map(({ format, url, size }) => (
        <AnchorButton
          key={format}
          role="link"
          intent="primary"
          icon={<Download />}
          text={`${words.formats[format]} (${sizeText(size)})`}
          href={url}
          download
        />
      ))}
    </div>
  );
}

export function Documents({ report }: { report: ReportDetail }): ReactNode {
  const { timeZone } = useUser().organisation;
  const params = { id: report.id };
  const call = useCall(
    reportDocumentsApi.status,
    { params },
    {
      gcTime: 0,
      refetchOnWindowFocus: true,
      refetchInterval: ({ state }) => isWorking(state.data?.data) && POLL_MS,
    },
  );
  const generate = useReportChange({
    run: (api, shouldRegenerateReport: boolean) =>
      api(reportDocumentsApi.generate, { params, body: { shouldRegenerateReport } }),
  });
  const cancel = useReportChange({ run: (api) => api(reportDocumentsApi.cancel, { params }) });

  function shown(status: DocumentStatus): ReactNode {
    const { state, progress, error, generatedAt, isCurrent, files } = status;
    if (isWorking(status)) {
      return (
        <div className="report-progress" role="status">
          <span>{words.working}</span>
          <ProgressBar value={Math.max(progress, 0.04)} aria-label={words.working} />
          <Button
            size="small"
            text={messages.cancel}
            loading={cancel.isPending}
            onClick={() => cancel.mutate()}
          />
        </div>
      );
    }
    return (
      <>
        {state === 'failed' && (
          <Callout intent="danger" icon={null} compact role="alert">
            {error}
          </Callout>
        )}
        {state === 'cancelled' && <p role="status">{words.cancelled}</p>}
        {generatedAt && !isCurrent && <p>{words.outdated}</p>}
        {isCurrent && <DocumentLinks files={files} />}
        <div className="row">
          <Button
            intent={isCurrent ? 'none' : 'primary'}
            text={isCurrent ? words.again : words.generate}
            loading={generate.isPending}
            onClick={() => generate.mutate(isCurrent)}
          />
          {isCurrent && generatedAt && (
            <bdi className="report-small">{words.madeAt(formatMoment(generatedAt, timeZone))}</bdi>
          )}
        </div>
      </>
    );
  }
  return (
    <div className="stack">
      {stateOf(report.reportStatus) !== 'approved' && (
        <Callout intent="warning" icon={null} compact>
          {words.draft}
        </Callout>
      )}
      <Loaded call={call}>{({ data }) => shown(data)}</Loaded>
    </div>
  );
}
