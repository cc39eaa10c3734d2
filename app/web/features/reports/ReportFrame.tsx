import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import type { ReportContent } from '../../../contract/report-content';
import { reportLink, type ReportDetail, type ReportMode } from '../../../contract/reports';
import { Page } from '../../ui/Page';
import { messages, TRAIL } from './messages';
import { ReportMenu } from './ReportMenu';
import { StatusTag } from './StatusTag';

export interface ScreenProps {
  report: ReportDetail;
  content: ReportContent;
}

interface ReportFrameProps {
  report: ReportDetail;
  actions?: ReactNode;
  menu?: ReactNode;
  /** At the end of the row of screens. */
  note?: ReactNode;
  children: ReactNode;
}

export function ReportFacts(props: {
  facts: string[];
  version: number;
  status: number;
}): ReactNode {
  const facts = [...props.facts, ...(props.version > 1 ? [messages.version(props.version)] : [])];
  return (
    <span className="row report-facts">
      <StatusTag status={props.status} />
      <bdi>{facts.join(' · ')}</bdi>
    </span>
  );
}

/** The head that a report's three screens share. */
export function ReportFrame({
  report,
  actions,
  menu,
  note,
  children,
}: ReportFrameProps): ReactNode {
  const { modes, reportName: name, reportStatus: status, version } = report;
  const link = (mode: ReportMode, label: string): ReactNode => (
    <NavLink to={reportLink(mode, report)}>{label}</NavLink>
  );
  return (
    <Page
      title={name}
      trail={TRAIL}
      description={
        <ReportFacts facts={[report.frameWork, report.reportPeriod]} {...{ version, status }} />
      }
      actions={
        <>
          {actions}
          <ReportMenu report={{ ...report, name, status }}>{menu}</ReportMenu>
        </>
      }
    >
      <div className="report-screens">
        <nav aria-label={messages.screens}>
          {modes.includes('edit')
            ? link('edit', messages.modes.edit)
            : link('review', messages.modes[modes.includes('review') ? 'review' : 'read'])}
          {modes.includes('generate') && link('generate', messages.modes.generate)}
        </nav>
        {note}
      </div>
      {children}
    </Page>
  );
}
