import { AnchorButton } from '@blueprintjs/core';
import { Download, Unlink } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ApiError, urlOf } from '../../../contract/client';
import { DOCUMENT_FORMATS } from '../../../contract/report-documents';
import { auditorApi, type AuditedReport } from '../../../contract/report-evidence';
import { Logo } from '../../ui/Logo';
import { formatMoment } from '../../ui/moments';
import { useDocumentTitle } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { words as generating } from './generate/words';
import { HistoryTable } from './HistoryTable';
import { messages } from './messages';
import { AnswerView } from './reading/AnswerView';
import { DifferencesCard } from './reading/DifferencesCard';
import { Panel } from './reading/Panel';
import { AuditorSource } from './reading/source';
import { Walk } from './reading/Walk';
import { ReportFacts } from './ReportFrame';

function Audited({ token, audited }: { token: string; audited: AuditedReport }): ReactNode {
  const { content, status, version, history, differences, timeZone } = audited;
  useDocumentTitle(content.name);
  const until = messages.auditor.until(formatMoment(audited.expiresAt, timeZone));
  return (
    <>
      <header className="header">
        <Logo />
        <bdi className="one-line report-owner">{content.organisation}</bdi>
      </header>
      <main>
        {audited.isSample && (
          <p className="sample-banner" role="note">
            {messages.auditor.sample}
          </p>
        )}
        <div className="page">
          <div className="page-head">
            <div className="page-title">
              <h1>
                <bdi>{content.name}</bdi>
              </h1>
              <p className="muted">
                <ReportFacts
                  facts={[content.framework.name, content.period.label, until]}
                  {...{ version, status }}
                />
              </p>
            </div>
            <div className="row">
              {DOCUMENT_FORMATS.map((format) => (
                <AnchorButton
                  key={format}
                  role="link"
                  icon={<Download />}
                  text={generating.documents.formats[format]}
                  href={urlOf(auditorApi.document, { params: { token }, query: { format } })}
                  download
                />
              ))}
              <AnchorButton
                intent="primary"
                role="link"
                icon={<Download />}
                text={generating.evidence.title}
                href={urlOf(auditorApi.pack, { params: { token } })}
                download
              />
            </div>
          </div>
          <Walk
            content={content}
            overview={
              <>
                <DifferencesCard {...{ content, differences, timeZone }} />
                <Panel title={messages.history} isTable>
                  <HistoryTable entries={history} timeZone={timeZone} />
                </Panel>
              </>
            }
            body={({ key }) => <AnswerView content={content} at={key} />}
          />
        </div>
      </main>
    </>
  );
}

/** One report and its evidence, for someone who is not signed in. */
export function AuditorPage(): ReactNode {
  const { token = '' } = useParams();
  const call = useCall(auditorApi.report, { params: { token } });
  const { error } = call;
  if (error instanceof ApiError && [400, 404, 409].includes(error.status)) {
    return (
      <main className="report-ended">
        <Empty
          icon={<Unlink size={20} />}
          title={messages.auditor.ended}
          description={error.message}
        />
      </main>
    );
  }
  return (
    <AuditorSource token={token}>
      <Loaded call={call}>{(audited) => <Audited token={token} audited={audited} />}</Loaded>
    </AuditorSource>
  );
}
