import { Callout } from '@blueprintjs/core';
import { ArrowLeft, ArrowRight } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { changesIn } from '../../../../contract/report-reading';
import { reportReviewApi } from '../../../../contract/report-review';
import { reportLink, type ReportDetail } from '../../../../contract/reports';
import { MenuLink } from '../../../ui/MenuLink';
import { Failed } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { AnswerView } from '../reading/AnswerView';
import { DifferencesCard } from '../reading/DifferencesCard';
import { stopsOf } from '../reading/stops';
import { Walk } from '../reading/Walk';
import { ReportFrame, type ScreenProps } from '../ReportFrame';
import { stateOf } from '../StatusTag';
import { AllChanges, SectionChanges } from './Changes';
import { Decisions } from './Decisions';
import { Threads, useOpenThreads } from './Threads';
import { useOpened } from './use-opened';
import { words } from './words';

function OtherVersions({
  report: { frameworkId, earlierVersionId, laterVersionId },
}: {
  report: ReportDetail;
}): ReactNode {
  const to = (id: number): string => reportLink('review', { id, frameworkId });
  return (
    <>
      {earlierVersionId && (
        <MenuLink
          icon={<ArrowLeft className="mirrored" />}
          to={to(earlierVersionId)}
          text={words.earlierVersion}
        />
      )}
      {laterVersionId && (
        <MenuLink
          icon={<ArrowRight className="mirrored" />}
          to={to(laterVersionId)}
          text={words.laterVersion}
        />
      )}
    </>
  );
}

/** The reviewer's screen. Anyone else who may read the report gets it without the decisions. */
export function Review({ report, content }: ScreenProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const input = { params: { id: report.id } };
  const fresh = { gcTime: 0, refetchOnWindowFocus: true };
  const lastRound = useCall(reportReviewApi.lastRound, input, fresh);
  const differences = useCall(reportReviewApi.differences, input, fresh);
  const failed = [lastRound, differences].find(({ error }) => error);
  const threads = useOpenThreads(report.id);
  const opened = useOpened(report);

  const stops = stopsOf(content);
  const before = lastRound.data?.data;
  const wasSentBack = report.auditHistory.some(({ action }) => action === 'askImprovements');
  const isOfVersion = !wasSentBack && report.earlierVersionId !== null;
  const rounds = before && {
    before,
    now: content,
    title: words.changes[isOfVersion ? 'titleOfVersion' : 'title'],
  };
  const changed = before
    ? stops.filter(({ key }) => changesIn(before, content, key).length > 0)
    : [];
  // What has not changed since a decision was read already.
  const isRead = before && (wasSentBack || isOfVersion);
  const unread = (isRead ? changed : stops).filter(({ key }) => !opened.includes(key)).length;
  const warned = stops.filter(({ warnings }) => warnings.length > 0).length;
  const cautions = [
    ...(unread > 0 ? [words.unread(unread)] : []),
    ...(warned > 0 ? [words.warned(warned)] : []),
    ...(threads.length > 0 ? [words.unresolved(threads.length)] : []),
  ];
  const [approver] = report.reviewers;
  const isStuck =
    stateOf(report.reportStatus) === 'pending_approval' && approver?.canReview === false;
  return (
    <ReportFrame
      report={report}
      actions={<Decisions report={report} cautions={cautions} />}
      menu={<OtherVersions report={report} />}
      note={<bdi className="report-small">{words.people(report.creator.name, approver?.name)}</bdi>}
    >
      {isStuck && (
        <Callout intent="warning" icon={null} compact>
          {words.hasLeft(approver.name)}
        </Callout>
      )}
      <Walk
        content={content}
        threads={threads}
        changed={changed.map(({ key }) => key)}
        lead={
          <>
            {failed?.error && <Failed error={failed.error} onRetry={() => void failed.refetch()} />}
            {differences.data && (
              <DifferencesCard {...{ content, timeZone }} differences={differences.data} />
            )}
            {rounds && <AllChanges {...rounds} changed={changed} />}
          </>
        }
        overview={<Threads report={report} stops={stops} at={null} />}
        body={({ key }) => (
          <>
            {rounds && <SectionChanges {...rounds} at={key} />}
            <AnswerView content={content} at={key} />
          </>
        )}
        below={({ key }) => <Threads report={report} stops={stops} at={key} />}
      />
    </ReportFrame>
  );
}
