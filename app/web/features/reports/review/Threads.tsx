import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { remark } from '../../../../contract/report-content';
import {
  reportReviewApi,
  type NewComment,
  type ReportComment,
} from '../../../../contract/report-review';
import type { ReportDetail } from '../../../../contract/reports';
import { Field, Form } from '../../../ui/Form';
import { formatMoment } from '../../../ui/moments';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { StopList } from '../reading/Overview';
import { Panel } from '../reading/Panel';
import type { Stop } from '../reading/stops';
import { useReportChange } from '../use-report-change';
import { words as all } from './words';

const words = all.threads;
const schema = object({ body: remark.label(words.send) });

function useComments(id: number): UseQueryResult<{ data: ReportComment[] }> {
  return useCall(reportReviewApi.comments, { params: { id } }, { refetchOnWindowFocus: true });
}

/** A note that came with a decision asks for no answer. */
const isOpen = ({ threadId, isResolved, event }: ReportComment): boolean =>
  threadId === null && !isResolved && !event;

/** The key of each thread that is still open. */
export function useOpenThreads(reportId: number): (string | null)[] {
  return (useComments(reportId).data?.data ?? []).filter(isOpen).map(({ key }) => key);
}

interface CommentFormProps {
  reportId: number;
  place: Omit<NewComment, 'body'>;
  /** Only a reply can be put away. */
  onClose?: () => void;
}

function CommentForm({ reportId, place, onClose }: CommentFormProps): ReactNode {
  const { control, handleSubmit, reset } = useForm({
    resolver: yupResolver(schema),
    defaultValues: { body: '' },
  });
  const add = useReportChange({
    run: (api, body: string) =>
      api(reportReviewApi.addComment, { params: { id: reportId }, body: { ...place, body } }),
    after: onClose ?? (() => reset()),
    showsError: true,
  });
  return (
    <Form onSubmit={handleSubmit(({ body }) => add.mutate(body))} error={add.error}>
      <Field
        control={control}
        name="body"
        label={onClose ? words.reply : words.add}
        rows={2}
        autoFocus={Boolean(onClose)}
      />
      <div className="row actions">
        {onClose && <Button text={messages.cancel} onClick={onClose} />}
        <Button type="submit" text={onClose ? words.reply : words.send} loading={add.isPending} />
      </div>
    </Form>
  );
}

function Thread({
  report,
  first,
  replies,
}: {
  report: ReportDetail;
  first: ReportComment;
  replies: ReportComment[];
}): ReactNode {
  const { timeZone } = useUser().organisation;
  const { id, key, isResolved } = first;
  const [isReplying, setReplying] = useState(false);
  const resolve = useReportChange({
    run: (api) =>
      api(reportReviewApi.resolveThread, { params: { id }, body: { isResolved: !isResolved } }),
  });
  return (
    <li data-resolved={isResolved}>
      {[first, ...replies].map((comment) => (
        <div key={comment.id} className="report-comment">
          <div className="row">
            <strong>
              <bdi>{comment.author}</bdi>
            </strong>
            <bdi className="report-small">{formatMoment(comment.date, timeZone)}</bdi>
            {comment.event && (
              <span className="report-changed">{messages.action(comment.event)}</span>
            )}
            {comment === first && isResolved && (
              <span className="report-changed">{words.resolved}</span>
            )}
          </div>
          <p className="report-typed">{comment.body}</p>
        </div>
      ))}
      {isReplying && (
        <CommentForm
          reportId={report.id}
          place={{ key, threadId: id }}
          onClose={() => setReplying(false)}
        />
      )}
      {report.mayComment && !isReplying && (
        <div className="row">
          <Button size="small" text={words.reply} onClick={() => setReplying(true)} />
          {!first.event && (
            <Button
              size="small"
              text={isResolved ? words.reopen : words.resolve}
              onClick={() => resolve.mutate()}
            />
          )}
        </div>
      )}
    </li>
  );
}

interface ThreadsProps {
  report: ReportDetail;
  stops: Stop[];
  /** Null for the whole report. That card also leads to the open threads of sections. */
  at: string | null;
}

export function Threads({ report, stops, at }: ThreadsProps): ReactNode {
  const call = useComments(report.id);
  return (
    <Panel title={at === null ? words.whole : words.title}>
      <Loaded call={call}>
        {({ data }) => {
          const firsts = data.filter(({ key, threadId }) => key === at && threadId === null);
          const openAt = (stop: Stop): string[] =>
            data.filter((one) => one.key === stop.key && isOpen(one)).map(({ body }) => body);
          const elsewhere = at === null ? stops.filter((stop) => openAt(stop).length > 0) : [];
          return (
            <>
              {firsts.length > 0 && (
                <ul className="report-threads">
                  {firsts.map((first) => (
                    <Thread
                      key={first.id}
                      {...{ report, first }}
                      replies={data.filter(({ threadId }) => threadId === first.id)}
                    />
                  ))}
                </ul>
              )}
              {elsewhere.length > 0 && (
                <>
                  <h3 className="eyebrow">{words.elsewhere}</h3>
                  <StopList stops={elsewhere} linesOf={openAt} />
                </>
              )}
              {report.mayComment && <CommentForm reportId={report.id} place={{ key: at }} />}
              {!report.mayComment && firsts.length === 0 && <p className="muted">{words.none}</p>}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
