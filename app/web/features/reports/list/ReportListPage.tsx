import { Button, HTMLSelect } from '@blueprintjs/core';
import { Document, Edit, Endorsed, Manual, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { formatDate, todayIn } from 'tessera-esg/registry';
import {
  reportLink,
  reportsApi,
  STATE_NAMES,
  type ListedReport,
} from '../../../../contract/reports';
import type { Column } from '../../../ui/DataTable';
import { MenuLink } from '../../../ui/MenuLink';
import { Page } from '../../../ui/Page';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { messages, TRAIL } from '../messages';
import { ReportMenu } from '../ReportMenu';
import { StatusTag } from '../StatusTag';
import { FrameworksDialog } from './FrameworksDialog';
import { words } from './words';

const MODE_ICONS = { edit: <Edit />, review: <Endorsed />, generate: <Document /> };

function columnsIn(timeZone: string): Column<ListedReport>[] {
  return [
    {
      title: words.name,
      sort: 'name',
      cell: (report) => (
        <div className="report-name">
          <Link to={reportLink(report.modes.includes('edit') ? 'edit' : 'review', report)}>
            <bdi>{report.name}</bdi>
          </Link>
          {report.version > 1 && <span className="muted">{messages.version(report.version)}</span>}
          {report.isWaitingForMe && <span className="report-turn">{words.yourTurn}</span>}
        </div>
      ),
    },
    {
      title: words.framework,
      sort: 'frameWork',
      minor: true,
      cell: (row) => <bdi>{row.frameWork}</bdi>,
    },
    { title: words.period, sort: 'period', minor: true, cell: (row) => <bdi>{row.period}</bdi> },
    { title: words.createdBy, minor: true, cell: (row) => <bdi>{row.createdBy}</bdi> },
    { title: words.status, sort: 'status', cell: (row) => <StatusTag status={row.status} /> },
    {
      title: words.updated,
      sort: 'updatedAt',
      minor: true,
      cell: (row) => <bdi>{formatDate(todayIn(timeZone, new Date(row.updatedAt)))}</bdi>,
    },
    {
      title: words.actions,
      hideTitle: true,
      align: 'end',
      cell: (report) => (
        <ReportMenu report={report} variant="minimal" size="small">
          {report.modes.map((mode) => (
            <MenuLink
              key={mode}
              icon={MODE_ICONS[mode]}
              to={reportLink(mode, report)}
              text={messages.modes[mode]}
            />
          ))}
        </ReportMenu>
      ),
    },
  ];
}

export function ReportListPage(): ReactNode {
  const { timeZone } = useUser().organisation;
  const writes = useCan('integrated_reports_write');
  const imports = useCan('manage_settings');
  const [search, setSearch] = useSearchParams();
  const show = search.get('show') ?? undefined;
  const [isChoosing, setChoosing] = useState(false);
  const waiting = useCall(reportsApi.list, { query: { show: 'waiting' } }).data?.waiting;
  const start = (writes || imports) && (
    <Button
      intent="primary"
      icon={writes && <Plus />}
      text={writes ? words.newReport : words.frameworks}
      onClick={() => setChoosing(true)}
    />
  );
  return (
    <Page
      title={messages.reports}
      trail={TRAIL.slice(0, 1)}
      description={words.description}
      actions={start}
    >
      <ServerList
        label={messages.reports}
        endpoint={reportsApi.list}
        read={({ data, total }) => ({ items: data, total })}
        columns={columnsIn(timeZone)}
        rowKey={({ id }) => id}
        filter={{ show }}
        isLive
        controls={
          <HTMLSelect
            aria-label={words.show}
            value={show ?? ''}
            options={[
              { value: '', label: words.all },
              { value: 'waiting', label: words.waiting(waiting) },
              ...Object.entries(STATE_NAMES).map(([value, label]) => ({ value, label })),
            ]}
            onChange={({ target }) =>
              setSearch(target.value ? { show: target.value } : {}, { replace: true })
            }
          />
        }
        empty={
          <Empty
            icon={<Manual size={20} />}
            title={words.none}
            description={writes && words.noneHelp}
          />
        }
      />
      {isChoosing && <FrameworksDialog onClose={() => setChoosing(false)} />}
    </Page>
  );
}
