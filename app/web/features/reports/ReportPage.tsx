import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { idOf } from '../../../contract/endpoint';
import {
  reportLink,
  reportsApi,
  type ReportDetail,
  type ReportMode,
} from '../../../contract/reports';
import { Page } from '../../ui/Page';
import { Loaded, Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { Editor } from './edit/Editor';
import { Generate } from './generate/Generate';
import { messages, TRAIL } from './messages';
import { MemberSource } from './reading/source';
import { Review } from './review/Review';

const SCREENS = { edit: Editor, review: Review, generate: Generate };

/** Whoever may not edit a report can read it on the review screen. The two never both apply. */
function allowedMode(wanted: ReportMode, { modes }: ReportDetail): ReportMode {
  if (wanted === 'generate' && modes.includes('generate')) return wanted;
  return modes.includes('edit') ? 'edit' : 'review';
}

function OpenReport({ id, mode }: { id: number; mode: ReportMode }): ReactNode {
  const { search } = useLocation();
  // Others decide on it and change its data, so nothing is kept from an earlier visit.
  const fresh = { gcTime: 0, refetchOnWindowFocus: true };
  const detail = useCall(reportsApi.get, { params: { id } }, fresh);
  const content = useCall(reportsApi.content, { params: { id } }, fresh);
  const isFresh = detail.isFetchedAfterMount && content.isFetchedAfterMount;
  if (!isFresh || !detail.data || !content.data) {
    return (
      <Page title={messages.report} trail={TRAIL}>
        <Loaded call={detail}>{() => <Loaded call={content}>{() => <Loading />}</Loaded>}</Loaded>
      </Page>
    );
  }
  const report = detail.data.data;
  const allowed = allowedMode(mode, report);
  if (allowed !== mode) return <Navigate to={reportLink(allowed, report) + search} replace />;
  const Screen = SCREENS[mode];
  return (
    <MemberSource reportId={id}>
      <Screen report={report} content={content.data.data} />
    </MemberSource>
  );
}

/** One screen in three modes. */
export function ReportPage({ mode }: { mode: ReportMode }): ReactNode {
  const { reportId } = useParams();
  if (!idOf('report').isValidSync(reportId)) return <Navigate to="/404" replace />;
  return <OpenReport key={`${mode}${reportId}`} id={Number(reportId)} mode={mode} />;
}
