import { AnchorButton } from '@blueprintjs/core';
import { Database, Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, formatNumber, formatRange, NO_VALUE, todayIn } from 'tessera-esg/registry';
import { urlOf } from '../../../contract/client';
import { dataSetsApi, type DataSet } from '../../../contract/data-sets';
import type { Column } from '../../ui/DataTable';
import { LinkButton } from '../../ui/LinkButton';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { BuildDashboardButton } from '../views';
import { messages } from './messages';
import { useDataPaths } from './use-data-paths';

const note = (text: string): ReactNode =>
  text && (
    <small className="muted cell-note">
      <bdi>{text}</bdi>
    </small>
  );

export function DataSetList({ writes }: { writes: boolean }): ReactNode {
  const paths = useDataPaths();
  const { timeZone } = useUser().organisation;
  const columns: Column<DataSet>[] = [
    {
      title: messages.file,
      sort: 'fileName',
      cell: ({ id, fileName, description }) => {
        const name = <bdi className="cell-name">{fileName}</bdi>;
        return (
          <>
            {writes ? <Link to={paths.stepper(id)}>{name}</Link> : name}
            {note(description)}
          </>
        );
      },
    },
    {
      title: messages.covers,
      sort: 'from',
      minor: true,
      cell: ({ from, to }) => <bdi>{from && to ? formatRange([from, to]) : NO_VALUE}</bdi>,
    },
    {
      title: messages.records,
      sort: 'records',
      align: 'end',
      minor: true,
      cell: ({ records, failedCount }) => (
        <>
          {records === null ? NO_VALUE : formatNumber(records)}
          {note(failedCount ? messages.skipped(failedCount) : '')}
        </>
      ),
    },
    {
      title: messages.uploaded,
      sort: 'uploadedDate',
      minor: true,
      cell: ({ uploadedDate, uploadedBy }) => (
        <>
          <bdi>{formatDate(todayIn(timeZone, new Date(uploadedDate)))}</bdi>
          {note(uploadedBy)}
        </>
      ),
    },
    {
      title: messages.status,
      minor: true,
      cell: ({ processState }) => (
        <span className="data-set-state" data-state={processState}>
          {messages.states[processState]}
        </span>
      ),
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: ({ id, fileName, processState }) => (
        <div className="data-set-actions">
          {processState === 'completed' ? (
            <BuildDashboardButton dataSetId={id} size="small" variant="minimal" />
          ) : (
            writes && <LinkButton to={paths.stepper(id)} size="small" text={messages.resume} />
          )}
          <AnchorButton
            role="link"
            variant="minimal"
            size="small"
            icon={<Download />}
            aria-label={messages.downloadNamed(fileName)}
            href={urlOf(dataSetsApi.downloadOriginal, { params: { id } })}
            download
          />
        </div>
      ),
    },
  ];
  return (
    <ServerList
      label={messages.dataSets}
      endpoint={dataSetsApi.listDataSets}
      read={(page) => page}
      columns={columns}
      rowKey={({ id }) => id}
      empty={
        <Empty
          icon={<Database size={20} />}
          title={messages.noDataSets}
          description={writes && messages.noDataSetsHelp}
        >
          {writes && <LinkButton to={paths.upload} text={messages.chooseFile} />}
        </Empty>
      }
    />
  );
}
